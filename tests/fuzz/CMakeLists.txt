# fuzz_<folder> explores the reader of the samples in tests/fixtures/<folder>.
add_custom_target(fuzzers)
set(folders inarow-v1 sgf psq renlib move-list rif sav pos)
set(formats InARow Sgf Psq RenLib MoveList Rif Sav Pos)
foreach(folder format IN ZIP_LISTS folders formats)
    add_executable(fuzz_${folder} fuzz_reader.cpp)
    target_compile_definitions(fuzz_${folder} PRIVATE INAROW_FUZZED_FORMAT=${format})
    target_link_libraries(fuzz_${folder} PRIVATE inarow::formats)
    target_link_options(fuzz_${folder} PRIVATE -fsanitize=fuzzer)
    inarow_warnings(fuzz_${folder})
    add_dependencies(fuzzers fuzz_${folder})
endforeach()

# Its samples are in the folder "messages" here.
add_executable(fuzz_messages fuzz_messages.cpp)
target_link_libraries(fuzz_messages PRIVATE inarow::net)
target_link_options(fuzz_messages PRIVATE -fsanitize=fuzzer)
inarow_warnings(fuzz_messages)
add_dependencies(fuzzers fuzz_messages)
