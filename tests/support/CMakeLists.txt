inarow_layer(test_support
    SOURCES games.cpp property.cpp random_games.cpp suites.cpp
    USES inarow::record Qt6::Test rapidcheck)
target_compile_definitions(inarow_test_support PUBLIC INAROW_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

inarow_layer(console_main SOURCES console_main.cpp USES inarow::test_support)
inarow_layer(window_main SOURCES window_main.cpp USES inarow::test_support Qt6::Widgets)

inarow_layer(model_support SOURCES player_contract.cpp USES inarow::model inarow::test_support)
inarow_layer(window_support SOURCES window.cpp USES inarow::model_support inarow::widgets)
inarow_layer(net_support SOURCES loopback.cpp USES inarow::model_support inarow::client)
