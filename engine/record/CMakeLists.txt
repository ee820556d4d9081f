inarow_layer(record LIBRARY
    SOURCES cursor.cpp game.cpp game_tree.cpp merge.cpp notes.cpp transformation.cpp
    USES inarow::rules)
