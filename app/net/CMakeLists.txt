inarow_layer(net MOC
    SOURCES
        connection.cpp
        error_code.cpp
        invitation.cpp
        messages.cpp
        room_state.cpp
        secrets.cpp
    USES inarow::model Qt6::Network Qt6::WebSockets)
