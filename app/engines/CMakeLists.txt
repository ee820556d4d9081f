inarow_layer(engines MOC
    SOURCES engine_process.cpp external_engine.cpp
    USES inarow::protocol inarow::words Qt6::Core)
