inarow_layer(bookmaker
    SOURCES book_maker.cpp
    USES inarow::gravity)
inarow_always_optimise(inarow_bookmaker)

add_executable(inarow-book main.cpp)
target_link_libraries(inarow-book PRIVATE inarow::bookmaker)
inarow_warnings(inarow-book)
