inarow_layer(players MOC
    SOURCES
        computer_player.cpp
        engine_player.cpp
        player_factory.cpp
    USES inarow::ai inarow::engines inarow::model)
