inarow_layer(platform SOURCES system.cpp termination.cpp USES Qt6::Core)
