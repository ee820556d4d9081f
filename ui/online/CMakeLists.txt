inarow_layer(online MOC
    SOURCES
        chat_page.cpp
        host_dialog.cpp
        join_dialog.cpp
        online_actions.cpp
        room_bar.cpp
    USES inarow::client inarow::widgets)
