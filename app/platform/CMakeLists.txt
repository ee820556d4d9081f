inarow_layer(platform MOC
    SOURCES
        background_job.cpp
        code_page.cpp
        disk.cpp
        disk_threads.cpp
        json_file.cpp
        standard_streams.cpp
        system.cpp
    USES Qt6::Core Threads::Threads)
if(WIN32)
    target_sources(inarow_platform PRIVATE
                   code_page_windows.cpp stream_input_windows.cpp termination_windows.cpp)
else()
    target_sources(inarow_platform PRIVATE
                   code_page_unix.cpp stream_input_unix.cpp termination_unix.cpp)
    find_package(Iconv REQUIRED)
    target_link_libraries(inarow_platform PRIVATE Iconv::Iconv)
endif()
