inarow_layer(words
    SOURCES excerpt.cpp in_words.cpp
    USES inarow::rules Qt6::Core)
