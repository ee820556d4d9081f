# The component "library": what find_package(inarow) needs.
include(CMakePackageConfigHelpers)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/inarow)
install(TARGETS inarow_rules inarow_record EXPORT inarow
        ARCHIVE COMPONENT library
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY engine/rules/inarow engine/record/inarow TYPE INCLUDE COMPONENT library)

# The library depends on nothing, so its exported targets are the whole of its configuration.
install(EXPORT inarow NAMESPACE inarow:: FILE inarow-targets.cmake
        DESTINATION ${config_folder} COMPONENT library)
file(CONFIGURE OUTPUT inarow-config.cmake @ONLY
     CONTENT "include(\${CMAKE_CURRENT_LIST_DIR}/inarow-targets.cmake)\n")
write_basic_package_version_file(inarow-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/inarow-config.cmake
              ${PROJECT_BINARY_DIR}/inarow-config-version.cmake
        DESTINATION ${config_folder} COMPONENT library)
