inarow_layer(review
    SOURCES
        analysis.cpp
        effort.cpp
        engine_review.cpp
        evaluation.cpp
        examiner.cpp
        expected_score.cpp
        hint.cpp
        move_grader.cpp
        oversight.cpp
        reason.cpp
        review.cpp
        review_notes.cpp
        summary.cpp
        verdict.cpp
    USES inarow::ai inarow::record)
inarow_always_optimise(inarow_review)
