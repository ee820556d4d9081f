inarow_layer(review
    SOURCES
        analysis.cpp
        chances.cpp
        hint.cpp
        judge.cpp
        outlook.cpp
        ranking.cpp
        reason.cpp
        review.cpp
        review_notes.cpp
        summary.cpp
    USES inarow::ai inarow::record)
inarow_always_optimise(inarow_review)
