inarow_layer(trainer
    SOURCES
        fitting.cpp
        gradient.cpp
        samples.cpp
        self_play_game.cpp
        self_play.cpp
        six_fitting.cpp
        six_games.cpp
        training.cpp
    USES inarow::ai)
inarow_always_optimise(inarow_trainer)

# The trainer is never installed, so it may use all of this processor. Without fused multiplies,
# wider vectors change no result.
include(CheckCXXCompilerFlag)
set(quick -march=native -mprefer-vector-width=512 -ffp-contract=off -fno-math-errno -fno-trapping-math)
list(JOIN quick " " flags)
check_cxx_compiler_flag("${flags}" INAROW_NATIVE_TRAINER)
if(INAROW_NATIVE_TRAINER AND NOT CMAKE_CROSSCOMPILING)
    target_compile_options(inarow_trainer PRIVATE ${quick})
endif()

add_executable(inarow-train main.cpp)
target_link_libraries(inarow-train PRIVATE inarow::trainer Qt6::Core)
inarow_warnings(inarow-train)

add_executable(inarow-train-six six_main.cpp)
target_link_libraries(inarow-train-six PRIVATE inarow::trainer)
inarow_warnings(inarow-train-six)
