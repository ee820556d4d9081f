inarow_layer(options
    SOURCES game_options.cpp
    USES inarow::formats Qt6::Core)
