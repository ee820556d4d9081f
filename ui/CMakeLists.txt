add_subdirectory(model)
add_subdirectory(players)
add_subdirectory(board)
add_subdirectory(widgets)
