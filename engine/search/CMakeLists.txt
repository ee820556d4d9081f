inarow_layer(search
    SOURCES budget.cpp iterative_deepening.cpp
    USES inarow::rules Threads::Threads)
