include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)

inarow_layer(gravity
    SOURCES book.cpp null_window_search.cpp solver.cpp
    USES inarow::search)
inarow_embed(inarow_gravity inarow::gravity embeddedBook
             ${PROJECT_SOURCE_DIR}/resources/books/connect-four.book)
inarow_always_optimise(inarow_gravity)
