# The frozen headers are exactly those that checksums.txt lists. tools/freeze-abi only adds to it.
cmake_minimum_required(VERSION 3.22)
set(frozen ${CMAKE_CURRENT_LIST_DIR})

function(refuse what)
    message(FATAL_ERROR "${what}\nPlugins were built with the frozen headers, so restore them. "
                        "To add to the ABI, change the SDK's headers and run tools/freeze-abi.")
endfunction()

file(STRINGS ${frozen}/checksums.txt listed)
set(unmatched ${listed})
file(GLOB_RECURSE headers RELATIVE ${frozen} ${frozen}/*.h)
list(FILTER headers INCLUDE REGEX "^v[^/]*/include/")
foreach(header IN LISTS headers)
    file(SHA256 ${frozen}/${header} checksum)
    if(NOT "${checksum}  ${header}" IN_LIST listed)
        refuse("Changed or added: ${header}")
    endif()
    list(REMOVE_ITEM unmatched "${checksum}  ${header}")
endforeach()
if(unmatched)
    list(GET unmatched 0 line)
    string(REGEX REPLACE "^[^ ]* +" "" header "${line}")
    refuse("Missing: ${header}")
endif()

# Deleting the first release's copy along with its lines, and freezing again, must not pass either.
list(FILTER listed INCLUDE REGEX "  v1/")
list(SORT listed)
string(SHA256 checksum "${listed}")
if(NOT checksum STREQUAL "77e4135605c77710368d7beb518185773ea3a3716ebe43de6f3430e2bf1119cc")
    refuse("Replaced: the checksums of v1")
endif()
