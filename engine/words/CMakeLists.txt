inarow_layer(words
    SOURCES in_words.cpp
    USES inarow::rules Qt6::Core)
