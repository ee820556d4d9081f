inarow_layer(files MOC
    SOURCES
        board_export.cpp
        collection_list.cpp
        diagram_painter.cpp
        diagrams.cpp
        export_actions.cpp
        exporter.cpp
        game_card.cpp
        game_chooser.cpp
        game_filter.cpp
        game_list.cpp
        game_list_view.cpp
        game_saver.cpp
        game_search.cpp
        handout.cpp
        handout_actions.cpp
        library_dialog.cpp
        library_filters.cpp
        library_list.cpp
        merge_actions.cpp
        notices.cpp
        open_actions.cpp
        reading_report.cpp
        unsaved_games.cpp
    USES inarow::storage inarow::widgets Qt6::PrintSupport)
