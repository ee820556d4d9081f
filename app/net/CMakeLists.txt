find_package(Qt6 6.4 REQUIRED COMPONENTS Network WebSockets)

inarow_layer(net MOC
    SOURCES
        access.cpp
        company.cpp
        connection.cpp
        disk_threads.cpp
        fault.cpp
        guest.cpp
        host.cpp
        invitation.cpp
        journal.cpp
        ledger.cpp
        listener.cpp
        messages.cpp
        online_game.cpp
        online_play.cpp
        pass.cpp
        remote_player.cpp
        room.cpp
        room_file.cpp
        room_index.cpp
        secrets.cpp
        server.cpp
    USES inarow::model Qt6::Network Qt6::WebSockets)
