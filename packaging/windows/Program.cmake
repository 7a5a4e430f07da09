# Makes the target `kansosen` a windowed program with an icon and a version. Core brings the manifest.
set(icon ${CMAKE_CURRENT_LIST_DIR}/kansosen.ico)
configure_file(${CMAKE_CURRENT_LIST_DIR}/kansosen.rc.in kansosen.rc @ONLY)

# Apart from the program, whose long list of Qt's options the resource compiler may choke on.
add_library(kansosen_identity OBJECT ${CMAKE_CURRENT_BINARY_DIR}/kansosen.rc)
target_link_libraries(kansosen PRIVATE kansosen_identity)
target_sources(kansosen PRIVATE ${CMAKE_CURRENT_LIST_DIR}/foreground.cpp
                                ${CMAKE_CURRENT_LIST_DIR}/parent_console.cpp)
set_target_properties(kansosen PROPERTIES WIN32_EXECUTABLE ON)
