inarow_layer(progress MOC
    SOURCES
        family.cpp
        family_json.cpp
        game_rater.cpp
        glicko.cpp
        mistake.cpp
        profile.cpp
        progress.cpp
        repetition.cpp
    USES inarow::model)
