# Windows has no shared Qt, so the programs take it along, all in one folder.
install(TARGETS inarow inarow-cli inarow-speaker pbrain-inarow DESTINATION .)
install(FILES $<TARGET_RUNTIME_DLLS:inarow> resources/windows/qt.conf DESTINATION .)
install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)

install(IMPORTED_RUNTIME_ARTIFACTS Qt6::QWindowsIntegrationPlugin DESTINATION plugins/platforms)
install(IMPORTED_RUNTIME_ARTIFACTS Qt6::QSQLiteDriverPlugin DESTINATION plugins/sqldrivers)
install(IMPORTED_RUNTIME_ARTIFACTS Qt6::QSchannelBackendPlugin DESTINATION plugins/tls)

# Qt's own words, in each language that the game speaks.
set(translations ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS})
file(GLOB catalogues CONFIGURE_DEPENDS resources/translations/*.ts)
list(TRANSFORM catalogues REPLACE ".*/inarow_(.*)\\.ts" "${translations}/qtbase_\\1.qm")
install(FILES ${catalogues} DESTINATION translations)

if(MINGW)
    foreach(library libgcc_s_seh-1 libstdc++-6 libwinpthread-1)
        find_file(INAROW_${library} ${library}.dll REQUIRED NO_CMAKE_FIND_ROOT_PATH
                  HINTS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
        install(FILES ${INAROW_${library}} DESTINATION .)
    endforeach()
else()
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
    include(InstallRequiredSystemLibraries)
endif()
