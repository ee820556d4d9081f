inarow_layer(practice MOC
    SOURCES
        mistakes.cpp
        next_up.cpp
        puzzle_text.cpp
        puzzle_trainer.cpp
    USES inarow::analysis inarow::progress inarow::puzzles)
