# rules and record are the library, which the top folder has added already.
add_subdirectory(gomocup)
add_subdirectory(search)
add_subdirectory(gravity)
add_subdirectory(patterns)
add_subdirectory(nnue)
add_subdirectory(variants)
add_subdirectory(ai)
add_subdirectory(review)
