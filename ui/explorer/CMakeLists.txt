inarow_layer(explorer MOC
    SOURCES
        explorer.cpp
        explorer_page.cpp
        filter_form.cpp
        found_games.cpp
        import_actions.cpp
        played_moves.cpp
    USES inarow::database inarow::files)
