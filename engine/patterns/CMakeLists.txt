find_package(hwy 1.0 REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)

inarow_layer(evaluation
    SOURCES
        appraiser.cpp
        line_patterns.cpp
        network.cpp
        pattern_pairs.cpp
        pattern_worth.cpp
        scalar_kernels.cpp
        shapes.cpp
        stretch.cpp
        stretch_board.cpp
        vector_kernels.cpp
        weights.cpp
    USES inarow::rules)
target_link_libraries(inarow_evaluation PRIVATE hwy::hwy)
# It includes itself, once for each instruction set.
set_source_files_properties(vector_kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
inarow_embed(inarow_evaluation inarow::ai embeddedWeights
             ${PROJECT_SOURCE_DIR}/resources/weights/five.weights)
inarow_always_optimise(inarow_evaluation)
