inarow_tests(language
    SOURCES
        catalogues_test.cpp
        translation_test.cpp
    USES inarow::language inarow::model)
cmake_path(GET INAROW_LRELEASE PARENT_PATH tools)
set_tests_properties(language.catalogues PROPERTIES ENVIRONMENT QT_TOOLS=${tools})
