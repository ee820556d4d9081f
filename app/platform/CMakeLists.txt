inarow_layer(process SOURCES system.cpp termination.cpp USES Qt6::Core)
