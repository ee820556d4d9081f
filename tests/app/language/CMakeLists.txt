inarow_tests(language
    SOURCES
        catalogues_test.cpp
        translation_test.cpp
    USES inarow::language inarow::model)
cmake_path(GET INAROW_LRELEASE PARENT_PATH tools)
find_program(INAROW_LUPDATE NAMES lupdate lupdate6 lupdate-qt6 NAMES_PER_DIR REQUIRED HINTS ${tools})
set_tests_properties(language.catalogues PROPERTIES ENVIRONMENT LUPDATE=${INAROW_LUPDATE})
