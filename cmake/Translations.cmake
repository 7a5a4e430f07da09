# Embeds the translations of po/. CMake reads the files itself, so a build needs no gettext.

file(GLOB KANSOSEN_PO_FILES CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/po/*.po)

# The rows must be written again when a language is removed, which makes no other input newer.
set(KANSOSEN_PO_LIST ${PROJECT_BINARY_DIR}/po_files.txt)
file(CONFIGURE OUTPUT ${KANSOSEN_PO_LIST} CONTENT "${KANSOSEN_PO_FILES}" @ONLY)

# kansosen_embed_translations(TARGET CONTEXTS...)
#
# Gives the target's sources "phrase_rows.inc", which holds the texts of these contexts (msgctxt)
# in every language. Where two contexts have the same English, the earlier one counts.
function(kansosen_embed_translations target)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/WritePhraseRows.cmake)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/${target}_phrases)
    list(JOIN ARGN "," contexts)
    add_custom_command(OUTPUT ${folder}/phrase_rows.inc
        COMMAND ${CMAKE_COMMAND} -DPO_FOLDER=${PROJECT_SOURCE_DIR}/po -DCONTEXTS=${contexts}
                -DOUTPUT=${folder}/phrase_rows.inc -P ${script}
        DEPENDS ${KANSOSEN_PO_FILES} ${KANSOSEN_PO_LIST} ${script}
        VERBATIM)
    target_sources(${target} PRIVATE ${folder}/phrase_rows.inc)
    target_include_directories(${target} PRIVATE ${folder})
endfunction()
