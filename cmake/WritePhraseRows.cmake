# cmake -DPO_FOLDER=po -DCONTEXTS=app,sdk -DOUTPUT=FILE -P WritePhraseRows.cmake
#
# Writes each finished translation of those contexts as {"language", "English", "translation"}, for
# an array in C or C++. A .po file quotes its strings as C does, so they are copied as they stand.
cmake_minimum_required(VERSION 3.22)

# Stand-ins for the characters that would split or join the items of a CMake list.
string(ASCII 1 semicolon)
string(ASCII 2 opening_bracket)
string(ASCII 3 closing_bracket)

# Gives the file with each string on one line, and with no msgctxt on a fuzzy entry.
function(read_entries file result)
    file(READ ${file} text)
    if(NOT text MATCHES "charset=[Uu][Tt][Ff]-8")
        message(FATAL_ERROR "Save ${file} as UTF-8")
    endif()
    string(REPLACE ";" "${semicolon}" text "${text}")
    string(REPLACE "[" "${opening_bracket}" text "${text}")
    string(REPLACE "]" "${closing_bracket}" text "${text}")
    string(REGEX REPLACE "[ \t\r]+\n" "\n" text "${text}")
    string(REPLACE "\"\n\"" "" text "${text}")
    string(REGEX REPLACE "\n#,[^\n]*fuzzy[^\n]*(\n#[^\n]*)*\nmsgctxt" "\n#" text "${text}")
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

set(rows "/* Generated from the .po files. docs/translating.md says how to change it. */\n")
string(REPLACE "," ";" contexts "${CONTEXTS}")
file(GLOB po_files ${PO_FOLDER}/*.po)
foreach(po_file IN LISTS po_files)
    cmake_path(GET po_file STEM locale)
    string(REPLACE "_" "-" language ${locale})
    read_entries(${po_file} text)
    foreach(context IN LISTS contexts)
        set(entry "\nmsgctxt \"${context}\"\nmsgid (\"[^\n]+\")\nmsgstr (\"[^\n]+\")")
        string(REGEX MATCHALL "${entry}" entries "${text}")
        list(JOIN entries "" entries)
        string(REGEX REPLACE "${entry}" "{\"${language}\", \\1, \\2},\n" entries "${entries}")
        string(APPEND rows "${entries}")
    endforeach()
endforeach()
string(REPLACE "${semicolon}" ";" rows "${rows}")
string(REPLACE "${opening_bracket}" "[" rows "${rows}")
string(REPLACE "${closing_bracket}" "]" rows "${rows}")
string(REPLACE "??" "\\077\\077" rows "${rows}") # C99 would read a trigraph.

# An unchanged file keeps its time, so that a new text rebuilds only the part that has it.
file(WRITE ${OUTPUT}.new "${rows}")
file(COPY_FILE ${OUTPUT}.new ${OUTPUT} ONLY_IF_DIFFERENT)
file(REMOVE ${OUTPUT}.new)
