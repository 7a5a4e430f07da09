add_library(kansosen_core STATIC)
target_include_directories(kansosen_core PUBLIC ${PROJECT_SOURCE_DIR}/framework)
target_link_libraries(kansosen_core
    PUBLIC Kansosen::sdk Threads::Threads
    PRIVATE kansosen_support kansosen_reading ICU::uc ICU::i18n minizip::minizip Boost::headers spdlog::spdlog
            nlohmann_json::nlohmann_json utf8proc::utf8proc zstd::zstd ${CMAKE_DL_LIBS})
target_compile_definitions(kansosen_core
    PUBLIC KANSOSEN_VERSION="${PROJECT_VERSION}"
    PRIVATE BOOST_DLL_USE_STD_FS KANSOSEN_PLUGIN_SUBDIR="${KANSOSEN_PLUGIN_SUBDIR}")
kansosen_embed_translations(kansosen_core app support sdk)
# Not for size: every move of an archive passes through core, and -Os would not inline strings.
if(NOT MSVC)
    target_compile_options(kansosen_core PRIVATE $<$<CONFIG:Release>:-O2>)
endif()

# From the bottom up. docs/architecture.md gives the order, and tests/layers holds includes to it.
add_subdirectory(base)
foreach(folder IN ITEMS plugins record board storage worker loading search analysis history workspace
                        play review practice learn stats exchange edit arena sharing archive
                        backup)
    file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
         ${folder}/*.cpp ${folder}/${KANSOSEN_SYSTEM}/*.cpp)
    kansosen_add_sources(kansosen_core ${sources})
endforeach()
add_subdirectory(conformance)

# Tests spend most of their time here. As one unit, each template is optimised only once.
if(KANSOSEN_LARGE_UNITS)
    kansosen_optimise_when_sanitized(kansosen_core)
    kansosen_optimise_when_sanitized(kansosen_conformance)
endif()
