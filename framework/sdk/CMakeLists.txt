add_library(kansosen_sdk INTERFACE)
add_library(Kansosen::sdk ALIAS kansosen_sdk)
target_include_directories(kansosen_sdk INTERFACE
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:include>)
target_compile_features(kansosen_sdk INTERFACE c_std_99 cxx_std_20)

include(cmake/KansosenAddPlugin.cmake)
