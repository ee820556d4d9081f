# The component "programs": the three of them, and what makes them at home on a desktop.
install(TARGETS inarow inarow-cli pbrain-inarow BUNDLE DESTINATION .)
if(TARGET inarow-speaker) # Only the window runs it.
    install(TARGETS inarow-speaker DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/inarow)
endif()

if(UNIX)
    install(DIRECTORY resources/man/ DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endif()

if(UNIX AND NOT APPLE)
    set(share ${CMAKE_INSTALL_DATADIR})
    install(FILES resources/desktop/inarow.desktop DESTINATION ${share}/applications)
    install(FILES resources/desktop/local.inarow.InARow.metainfo.xml DESTINATION ${share}/metainfo)
    install(FILES resources/desktop/inarow-mime.xml DESTINATION ${share}/mime/packages
            RENAME inarow.xml)
    install(FILES resources/icons/inarow.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
    # Each is that SVG, drawn by rsvg-convert --width SIDE.
    foreach(side 32 48 64 128 256)
        install(FILES resources/desktop/icons/${side}.png
                DESTINATION ${share}/icons/hicolor/${side}x${side}/apps RENAME inarow.png)
    endforeach()
endif()
