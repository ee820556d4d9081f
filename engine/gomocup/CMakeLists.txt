inarow_layer(gomocup
    SOURCES engine_session.cpp gomocup.cpp line_splitter.cpp thinking.cpp
    USES inarow::rules)
