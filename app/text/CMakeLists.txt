inarow_layer(text
    SOURCES excerpt.cpp heading.cpp in_words.cpp
    USES inarow::rules Qt6::Core)
