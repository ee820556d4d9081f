if(QT_PLATFORM_HEADERS)
    set(shutdown_test shutdown_test.cpp)
    set(shutdown_needs Qt6::GuiPrivate)
endif()

inarow_tests(files WINDOW
    SOURCES
        files_test.cpp
        filters_test.cpp
        kill_test.cpp
        losing_nothing_test.cpp
        search_test.cpp
        ${shutdown_test}
    USES inarow::desktop inarow::window_support ${shutdown_needs})

# A Qt plug-in through which a test types into the real program, with no X server.
add_library(typist MODULE typist.cpp)
target_link_libraries(typist PRIVATE Qt6::Gui)
set_target_properties(typist PROPERTIES
    AUTOMOC ON LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/plugins/generic)
inarow_warnings(typist)

add_dependencies(test_files inarow typist)
target_compile_definitions(test_files PRIVATE INAROW_PROGRAM="$<TARGET_FILE:inarow>"
                                                INAROW_PLUGINS="${PROJECT_BINARY_DIR}/tests/plugins")
