inarow_layer(client MOC
    SOURCES
        client.cpp
        host.cpp
        online_game.cpp
        online_play.cpp
        remote_player.cpp
        seat_credentials.cpp
    USES inarow::server)
