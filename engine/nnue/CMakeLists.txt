find_package(hwy 1.0.3 REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)

inarow_layer(nnue
    SOURCES
        evaluator.cpp
        line_code.cpp
        line_code_board.cpp
        network.cpp
        scalar_kernels.cpp
        vector_kernels.cpp
        weights.cpp
        window_code_board.cpp
    USES inarow::patterns)
target_link_libraries(inarow_nnue PRIVATE hwy::hwy)
# It includes itself, once for each instruction set.
set_source_files_properties(vector_kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
foreach(name five caro)
    inarow_embed(inarow_nnue inarow::ai ${name}Weights
                 ${PROJECT_SOURCE_DIR}/resources/weights/${name}.weights)
endforeach()
inarow_always_optimise(inarow_nnue)
