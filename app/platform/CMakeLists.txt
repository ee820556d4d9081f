inarow_layer(platform MOC
    SOURCES
        background_job.cpp
        disk.cpp
        disk_threads.cpp
        json_file.cpp
        stream_input.cpp
        system.cpp
        termination.cpp
    USES Qt6::Core Threads::Threads)
