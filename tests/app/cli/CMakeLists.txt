inarow_tests(cli
    SOURCES
        call.cpp
        convert_test.cpp
        count_test.cpp
        program_test.cpp
        show_test.cpp
    USES inarow::cli)
target_compile_definitions(test_cli PRIVATE INAROW_CLI="$<TARGET_FILE:inarow-cli>"
                                            INAROW_OPTIMISED=$<CONFIG:Release,RelWithDebInfo>)
add_dependencies(test_cli inarow-cli)
