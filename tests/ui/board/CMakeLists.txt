inarow_tests(board WINDOW
    SOURCES
        board_camera_test.cpp
        board_contrast_test.cpp
        board_controls_test.cpp
        board_painter_test.cpp
        disc_frame_test.cpp
    USES inarow::window_support)
