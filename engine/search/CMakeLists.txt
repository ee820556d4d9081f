inarow_layer(search
    SOURCES budget.cpp deepening.cpp
    USES inarow::rules Threads::Threads)
