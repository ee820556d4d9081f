inarow_layer(study MOC
    SOURCES
        analysis_page.cpp
        annotator.cpp
        chance_graph.cpp
        comment_box.cpp
        puzzle_area.cpp
        review_actions.cpp
        review_page.cpp
        review_summary.cpp
        study.cpp
        tally_table.cpp
        variation_graph.cpp
        variation_page.cpp
        working_bar.cpp
    USES inarow::analysis inarow::widgets)
