kansosen_add_sources(kansosen_core
    files.cpp identity.cpp language.cpp logging.cpp paths.cpp unicode.cpp)

# plugins/CMakeLists.txt fills the list later. A slash is the one character that no name can hold.
set(packed "$<JOIN:$<GENEX_EVAL:$<TARGET_PROPERTY:bundled_plugins,KANSOSEN_FILE_NAMES>>,/>")
set(edition
    KANSOSEN_MOBILE=$<BOOL:${KANSOSEN_MOBILE}>
    KANSOSEN_ADDED_PLUGINS=$<BOOL:${KANSOSEN_ADDED_PLUGINS}>
    KANSOSEN_PACKED_LIBRARIES="$<$<BOOL:${KANSOSEN_MOBILE}>:${packed}>")
target_sources(kansosen_core PRIVATE edition.cpp)
set_source_files_properties(edition.cpp TARGET_DIRECTORY kansosen_core
                            PROPERTIES COMPILE_DEFINITIONS "${edition}")
