inarow_tests(formats
    SOURCES
        files.cpp
        inarow_file_test.cpp
        limits_test.cpp
        list_forms_test.cpp
        move_list_test.cpp
        opening_steps_test.cpp
        psq_test.cpp
        public_files_test.cpp
        renlib_test.cpp
        rif_test.cpp
        round_trip_test.cpp
        sgf_test.cpp
        untidy_test.cpp
        writing_test.cpp
        yixin_test.cpp
    USES inarow::formats)
