inarow_layer(protocol
    SOURCES briefing.cpp gomocup.cpp line_splitter.cpp
    USES inarow::rules)
