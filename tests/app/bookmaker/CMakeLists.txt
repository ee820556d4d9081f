inarow_tests(bookmaker
    SOURCES book_test.cpp
    USES inarow::bookmaker)
target_compile_definitions(test_bookmaker PRIVATE INAROW_BOOK="$<TARGET_FILE:inarow-book>")
add_dependencies(test_bookmaker inarow-book)
