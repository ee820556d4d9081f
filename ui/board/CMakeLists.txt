inarow_layer(board MOC
    SOURCES
        accessible_board.cpp
        accessible_cell.cpp
        board_camera.cpp
        board_controls.cpp
        board_painter.cpp
        board_picture.cpp
        board_widget.cpp
        disc_frame.cpp
        framing.cpp
        minimap.cpp
        mosaic.cpp
        overlay_painter.cpp
        stone_art.cpp
        wood.cpp
    USES inarow::model Qt6::Widgets)
