inarow_layer(engines MOC
    SOURCES engine_analyst.cpp engine_process.cpp external_engine.cpp
    USES inarow::gomocup inarow::text Qt6::Core)
