inarow_layer(review
    SOURCES
        analysis.cpp
        chances.cpp
        judge.cpp
        outlook.cpp
        ranking.cpp
        reason.cpp
        review.cpp
        review_notes.cpp
        summary.cpp
    USES inarow::ai inarow::record)
# It holds a search, which is unusably slow without optimisation.
target_compile_options(inarow_review PRIVATE $<$<AND:$<CONFIG:Debug>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>)
