inarow_layer(learn MOC
    SOURCES
        board_page.cpp
        card.cpp
        card_page.cpp
        close_up.cpp
        course_page.cpp
        game_tile.cpp
        home_page.cpp
        learn.cpp
        learn_pages.cpp
        lesson_page.cpp
        parts.cpp
        puzzle_page.cpp
        puzzle_scores.cpp
    USES inarow::practice inarow::study)
