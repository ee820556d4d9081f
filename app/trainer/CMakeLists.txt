inarow_layer(trainer
    SOURCES
        embedding_gradient.cpp
        fitting.cpp
        gradient.cpp
        graph.cpp
        optimiser.cpp
        samples.cpp
        self_play_game.cpp
        self_play.cpp
        six_fitting.cpp
        six_games.cpp
        training.cpp
        view_gradient.cpp
    USES inarow::ai)
inarow_always_optimise(inarow_trainer)
find_package(hwy 1.0.3 REQUIRED)
target_link_libraries(inarow_trainer PRIVATE hwy::hwy)
# Elsewhere Highway's vectors may be of unknown size, or need attributes on all that uses them.
if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    target_compile_definitions(inarow_trainer PRIVATE HWY_COMPILE_ONLY_EMU128)
endif()

# The trainer is never installed, so it may use all of this processor.
include(CheckCXXCompilerFlag)
set(quick -march=native -mprefer-vector-width=512 -ffp-contract=fast -fno-math-errno -fno-trapping-math)
list(JOIN quick " " flags)
check_cxx_compiler_flag("${flags}" INAROW_NATIVE_TRAINER)
if(INAROW_NATIVE_TRAINER AND NOT CMAKE_CROSSCOMPILING)
    target_compile_options(inarow_trainer PRIVATE ${quick})
    # Without it, Highway 1.0.3 does not compile for a processor that has these instructions.
    target_compile_definitions(inarow_trainer PRIVATE HWY_WANT_AVX3_DL)
endif()

add_executable(inarow-train main.cpp)
target_link_libraries(inarow-train PRIVATE inarow::trainer Qt6::Core)
inarow_warnings(inarow-train)

add_executable(inarow-train-six six_main.cpp)
target_link_libraries(inarow-train-six PRIVATE inarow::trainer)
inarow_warnings(inarow-train-six)
