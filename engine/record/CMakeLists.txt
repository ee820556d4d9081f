inarow_layer(record LIBRARY
    SOURCES cursor.cpp game.cpp game_tree.cpp notes.cpp
    USES inarow::rules)
