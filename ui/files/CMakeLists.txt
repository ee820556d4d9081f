inarow_layer(files MOC
    SOURCES
        board_export.cpp
        game_card.cpp
        game_chooser.cpp
        game_list.cpp
        game_list_view.cpp
        library_dialog.cpp
        library_list.cpp
        notices.cpp
        ways_in.cpp
        ways_out.cpp
    USES inarow::storage inarow::widgets)
