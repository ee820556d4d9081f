inarow_layer(client MOC
    SOURCES
        guest.cpp
        host.cpp
        online_game.cpp
        online_play.cpp
        pass.cpp
        remote_player.cpp
    USES inarow::server)
