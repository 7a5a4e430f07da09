kansosen_add_sources(kansosen_core
    files.cpp identity.cpp language.cpp logging.cpp paths.cpp unicode.cpp work_queue.cpp)
kansosen_add_sources(kansosen_core ${KANSOSEN_SYSTEM}/file_calls.cpp)

if(WIN32)
    # Every program that uses core gets the manifest, which a static library could not carry.
    add_library(kansosen_manifest OBJECT windows/manifest.rc)
    target_include_directories(kansosen_manifest PRIVATE windows)
    target_link_libraries(kansosen_core
        INTERFACE kansosen_manifest $<TARGET_OBJECTS:kansosen_manifest> PRIVATE bcrypt)
endif()

# plugins/CMakeLists.txt fills the list later. A slash is the one character that no name can hold.
set(packed "$<JOIN:$<GENEX_EVAL:$<TARGET_PROPERTY:bundled_plugins,KANSOSEN_FILE_NAMES>>,/>")
set(reserved_file ${PROJECT_SOURCE_DIR}/plugins/reserved-ids.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${reserved_file})
file(STRINGS ${reserved_file} reserved REGEX "^[a-z]")
list(JOIN reserved + reserved)
set(edition
    KANSOSEN_RESERVED_IDS="+${reserved}+"
    KANSOSEN_MOBILE=$<BOOL:${KANSOSEN_MOBILE}>
    KANSOSEN_ADDED_PLUGINS=$<BOOL:${KANSOSEN_ADDED_PLUGINS}>
    KANSOSEN_PACKED_LIBRARIES="$<$<BOOL:${KANSOSEN_MOBILE}>:${packed}>")
# Apart from the unit, so that a program that decodes nothing does not load ICU.
target_sources(kansosen_core PRIVATE edition.cpp encoding.cpp)
set_source_files_properties(edition.cpp TARGET_DIRECTORY kansosen_core
                            PROPERTIES COMPILE_DEFINITIONS "${edition}")
