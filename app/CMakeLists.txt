# The entry points.
add_subdirectory(options)
add_subdirectory(process)
add_subdirectory(cli)
add_subdirectory(speaker)
add_subdirectory(desktop)
add_subdirectory(pbrain)
add_subdirectory(trainer)
