inarow_layer(widgets MOC
    SOURCES
        banner.cpp
        board_navigator.cpp
        choices_form.cpp
        edge_arrows.cpp
        engines_dialog.cpp
        face.cpp
        focus_guide.cpp
        game_actions.cpp
        game_preview.cpp
        game_starter.cpp
        help_dialogs.cpp
        icons.cpp
        ladder.cpp
        leave_guard.cpp
        line_label.cpp
        main_window.cpp
        move_announcer.cpp
        move_list.cpp
        new_game_dialog.cpp
        opponent_card.cpp
        opening_actions.cpp
        panel_splitter.cpp
        play_area.cpp
        player_cards.cpp
        players_dialog.cpp
        preset_list.cpp
        profile_switcher.cpp
        progress_dialog.cpp
        replay_bar.cpp
        screen_reader.cpp
        seats_form.cpp
        setup_area.cpp
        setup_bar.cpp
        side_panel.cpp
        status_banner.cpp
        step_keys.cpp
        theme.cpp
        tool_bar_fitter.cpp
        view_actions.cpp
        win_moment.cpp
    USES inarow::board inarow::progress inarow::gomocup Qt6::Svg Qt6::Widgets)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*.svg)
qt_add_resources(inarow_widgets look PREFIX / BASE ${resources} FILES ${icons} ${resources}/window.qss)
