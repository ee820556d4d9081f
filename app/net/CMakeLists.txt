inarow_layer(net MOC
    SOURCES
        connection.cpp
        disk_threads.cpp
        fault.cpp
        invitation.cpp
        ledger.cpp
        messages.cpp
        secrets.cpp
    USES inarow::model Qt6::Network Qt6::WebSockets)
