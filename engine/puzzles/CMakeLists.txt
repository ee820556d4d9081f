include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)

inarow_layer(puzzles
    SOURCES collection.cpp judge.cpp lessons.cpp puzzle.cpp
    USES inarow::review)
inarow_embed(inarow_puzzles inarow::puzzles embeddedCollection
             ${PROJECT_SOURCE_DIR}/resources/puzzles/puzzles.txt)
