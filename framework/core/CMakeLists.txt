add_library(kansosen_core STATIC)
target_include_directories(kansosen_core PUBLIC ${PROJECT_SOURCE_DIR}/framework)
target_link_libraries(kansosen_core
    PUBLIC Kansosen::sdk Threads::Threads
    PRIVATE Boost::headers spdlog::spdlog nlohmann_json::nlohmann_json utf8proc::utf8proc
            ${CMAKE_DL_LIBS})
target_compile_definitions(kansosen_core
    PUBLIC KANSOSEN_VERSION="${PROJECT_VERSION}"
    PRIVATE BOOST_DLL_USE_STD_FS KANSOSEN_PLUGIN_SUBDIR="${KANSOSEN_PLUGIN_SUBDIR}")
# Not for size: every move of an archive passes through core, and -Os would not inline strings.
if(NOT MSVC)
    target_compile_options(kansosen_core PRIVATE $<$<CONFIG:Release>:-O2>)
endif()

add_subdirectory(base)
add_subdirectory(plugins)
add_subdirectory(board)
add_subdirectory(record)
add_subdirectory(edit)
add_subdirectory(search)
add_subdirectory(worker)
add_subdirectory(storage)
add_subdirectory(management)
add_subdirectory(match)
add_subdirectory(review)
add_subdirectory(exchange)
add_subdirectory(sharing)
add_subdirectory(arena)
add_subdirectory(conformance)
