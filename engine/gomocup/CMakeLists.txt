inarow_layer(gomocup
    SOURCES briefing.cpp gomocup.cpp line_splitter.cpp
    USES inarow::rules)
