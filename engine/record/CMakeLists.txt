inarow_layer(record
    SOURCES cursor.cpp game.cpp game_tree.cpp
    USES inarow::rules)
