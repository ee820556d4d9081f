inarow_layer(search
    SOURCES budget.cpp
    USES inarow::rules Threads::Threads)
