# rules and record are the library, which the top folder adds before it looks for Qt.
add_subdirectory(words)
add_subdirectory(formats)
add_subdirectory(search)
add_subdirectory(evaluation)
add_subdirectory(ai)
add_subdirectory(protocol)
add_subdirectory(review)
