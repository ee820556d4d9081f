inarow_layer(study MOC
    SOURCES
        analysis_page.cpp
        annotator.cpp
        chance_graph.cpp
        comment_box.cpp
        drill_actions.cpp
        drill_area.cpp
        puzzle_area.cpp
        review_actions.cpp
        review_page.cpp
        review_summary.cpp
        search_page.cpp
        study.cpp
        tally_table.cpp
        threat_actions.cpp
        title_dialog.cpp
        transform_actions.cpp
        transposition_view.cpp
        variation_graph.cpp
        variation_page.cpp
        working_bar.cpp
    USES inarow::analysis inarow::sound inarow::storage inarow::widgets)
