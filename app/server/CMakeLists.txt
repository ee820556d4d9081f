inarow_layer(server MOC
    SOURCES
        access.cpp
        journal.cpp
        listener.cpp
        room.cpp
        room_file.cpp
        room_index.cpp
        room_members.cpp
        server.cpp
    USES inarow::net)
