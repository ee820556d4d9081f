# The one test program that needs no Qt, and so can be built for any system in a minute.
add_executable(test_portable portable_test.cpp ../support/random_games.cpp)
target_link_libraries(test_portable PRIVATE inarow::puzzles)
set_target_properties(test_portable PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
inarow_warnings(test_portable)
target_compile_options(test_portable PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
if(MINGW)
    target_link_options(test_portable PRIVATE -static)
endif()
add_test(NAME portable COMMAND test_portable)
