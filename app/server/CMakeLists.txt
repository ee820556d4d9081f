inarow_layer(server MOC
    SOURCES
        access.cpp
        company.cpp
        journal.cpp
        listener.cpp
        room.cpp
        room_file.cpp
        room_index.cpp
        server.cpp
    USES inarow::net)
