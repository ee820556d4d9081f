inarow_tests(platform THREADED
    SOURCES background_job_test.cpp
    USES inarow::platform)
