inarow_tests(platform THREADED
    SOURCES background_job_test.cpp code_page_test.cpp disk_test.cpp
    USES inarow::platform)
