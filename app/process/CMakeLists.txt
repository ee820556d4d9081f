inarow_layer(process SOURCES termination.cpp USES Qt6::Core)
