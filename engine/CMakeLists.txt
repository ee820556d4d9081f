add_subdirectory(rules)
add_subdirectory(record)
add_subdirectory(formats)
