add_executable(mock_engine mock_engine.cpp)
set_target_properties(mock_engine PROPERTIES
    OUTPUT_NAME pbrain-mock RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
inarow_warnings(mock_engine)
if(MINGW) # Tests copy it.
    target_link_options(mock_engine PRIVATE -static)
endif()

inarow_tests(engines
    SOURCES engine_analyst_test.cpp external_engine_test.cpp
    USES inarow::engines)
target_compile_definitions(test_engines PRIVATE INAROW_MOCK_ENGINE="$<TARGET_FILE:mock_engine>")
add_dependencies(test_engines mock_engine)
