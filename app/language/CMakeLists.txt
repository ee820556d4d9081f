inarow_layer(language
    SOURCES language.cpp translation.cpp
    USES Qt6::Core)

# Debian's CMake package for the Linguist tools would bring Designer and Assistant with it.
# A cross build runs those of the host's Qt.
if(QT_HOST_PATH)
    set(tools ${QT_HOST_PATH}/${QT6_HOST_INFO_BINDIR} ${QT_HOST_PATH}/${QT6_HOST_INFO_LIBEXECDIR})
else()
    set(tools ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_LIBEXECS})
endif()
find_program(INAROW_LRELEASE NAMES lrelease lrelease6 lrelease-qt6 NAMES_PER_DIR REQUIRED
             HINTS ${tools})

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM name)
    set(qm ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${qm} DEPENDS ${catalogue} VERBATIM
                       COMMAND ${INAROW_LRELEASE} -silent -nounfinished ${catalogue} -qm ${qm})
    list(APPEND compiled ${qm})
endforeach()
qt_add_resources(inarow_language translations
                 PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
