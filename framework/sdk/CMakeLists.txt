add_library(kansosen_sdk INTERFACE)
add_library(Kansosen::sdk ALIAS kansosen_sdk)
set_target_properties(kansosen_sdk PROPERTIES EXPORT_NAME sdk)
target_include_directories(kansosen_sdk INTERFACE
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:include>)
target_compile_features(kansosen_sdk INTERFACE c_std_99 cxx_std_20)

include(cmake/KansosenAddPlugin.cmake)

# The package holds no binary, so one installation serves every compiler and architecture.
include(CMakePackageConfigHelpers)
write_basic_package_version_file(KansosenConfigVersion.cmake
    COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME sdk)
set(package share/cmake/Kansosen)
install(TARGETS kansosen_sdk EXPORT KansosenTargets)
install(EXPORT KansosenTargets NAMESPACE Kansosen:: DESTINATION ${package})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/KansosenConfigVersion.cmake DESTINATION ${package})
install(DIRECTORY cmake/ DESTINATION ${package})
install(DIRECTORY include/ DESTINATION include)
install(DIRECTORY template DESTINATION share/kansosen PATTERN build EXCLUDE)
file(GLOB guide CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/plugin-*.md)
install(FILES ${guide} ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION share/doc/kansosen)
install(FILES ${PROJECT_SOURCE_DIR}/docs/images/hex.png DESTINATION share/doc/kansosen/images)
