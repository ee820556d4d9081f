inarow_layer(analysis MOC
    SOURCES
        analysis_text.cpp
        coach.cpp
        comment_search.cpp
        drill.cpp
        engine_analysis.cpp
        even_move_finder.cpp
        four_watch.cpp
        live_analysis.cpp
        puzzle.cpp
        review_runner.cpp
        threat_finder.cpp
        second_look.cpp
        transposition_watch.cpp
        transpositions.cpp
        variation_editor.cpp
        variation_layout.cpp
    USES inarow::engines inarow::model inarow::puzzles inarow::review)
