inarow_layer(benchmark_harness SOURCES harness.cpp)
add_custom_target(benchmarks)

# The program bench_<name>, made from <name>.cpp and linked to the targets that follow the name.
function(inarow_benchmark name)
    add_executable(bench_${name} ${name}.cpp)
    target_link_libraries(bench_${name} PRIVATE inarow::benchmark_harness ${ARGN})
    set_target_properties(bench_${name} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmarks)
    inarow_warnings(bench_${name})
    add_dependencies(benchmarks bench_${name})
endfunction()

inarow_benchmark(rules inarow::rules)
inarow_benchmark(formats_scaling inarow::formats)
inarow_benchmark(window inarow::desktop)
inarow_benchmark(saving inarow::desktop)
inarow_benchmark(chances inarow::review)
inarow_benchmark(review inarow::formats inarow::study)
inarow_benchmark(verdicts inarow::formats inarow::review)

inarow_benchmark(online inarow::client)
target_compile_definitions(bench_online PRIVATE INAROW_CLI="$<TARGET_FILE:inarow-cli>")
add_dependencies(bench_online inarow-cli)

find_package(X11)
if(TARGET X11::xcb)
    inarow_benchmark(launch inarow::formats X11::xcb)
    target_compile_definitions(bench_launch PRIVATE INAROW_PROGRAM="$<TARGET_FILE:inarow>")
    add_dependencies(bench_launch inarow)
endif()
inarow_benchmark(three_players inarow::ai)
inarow_benchmark(search_speed inarow::review)
inarow_benchmark(kernels inarow::ai)
