find_package(rapidcheck QUIET)
if(NOT rapidcheck_FOUND)
    message(STATUS "RapidCheck was not found, so the tests are left out; scripts/test installs it")
    return()
endif()
find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

# One program for the current folder, with a CTest test for each *_test.cpp among its SOURCES.
# WINDOW tests get a QApplication on Qt's offscreen platform, and THREADED ones run under TSan too.
function(inarow_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WINDOW;THREADED" "" "SOURCES;USES")
    set(program test_${name})
    add_executable(${program} ${arg_SOURCES})
    target_link_libraries(${program} PRIVATE ${arg_USES} inarow::test_support
                          $<IF:$<BOOL:${arg_WINDOW}>,inarow::window_main,inarow::console_main>)
    set_target_properties(${program} PROPERTIES
        AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    inarow_warnings(${program})
    # Optimising test code costs more time than it saves.
    target_compile_options(${program} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    if(arg_THREADED)
        add_dependencies(threaded_tests ${program})
    endif()

    list(FILTER arg_SOURCES INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS arg_SOURCES)
        string(REGEX REPLACE "_test\\.cpp$" "" suite ${source})
        add_test(NAME ${name}.${suite} COMMAND ${program} ${suite})
        if(arg_THREADED)
            set_tests_properties(${name}.${suite} PROPERTIES LABELS threaded)
        endif()
    endforeach()
endfunction()

# Standing in for a screen reader or a session manager takes Qt's private headers, which are often
# packaged apart.
set(QT_NO_PRIVATE_MODULE_WARNING ON)
find_package(Qt6GuiPrivate QUIET)
if(TARGET Qt6::GuiPrivate)
    find_path(QT_PLATFORM_HEADERS qpa/qplatformaccessibility.h NO_DEFAULT_PATH
              PATHS ${Qt6Gui_PRIVATE_INCLUDE_DIRS} ${Qt6Gui_INCLUDE_DIRS}
              PATH_SUFFIXES ${Qt6_VERSION}/QtGui)
endif()

add_custom_target(threaded_tests)
add_subdirectory(support)

# The tests mirror the source, a folder for each layer.
file(GLOB layers CONFIGURE_DEPENDS engine/*/CMakeLists.txt ui/*/CMakeLists.txt app/*/CMakeLists.txt)
foreach(layer IN LISTS layers)
    cmake_path(GET layer PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()

add_test(NAME cmake.layers
         COMMAND ${CMAKE_COMMAND} -D GENERATOR=${CMAKE_GENERATOR} -D COMPILER=${CMAKE_CXX_COMPILER}
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/cmake/layers_test.cmake)
add_test(NAME cmake.manuals
         COMMAND ${CMAKE_COMMAND} -D WINDOW=$<TARGET_FILE:inarow> -D CLI=$<TARGET_FILE:inarow-cli>
                 -D "EMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}"
                 -D PAGES=${PROJECT_SOURCE_DIR}/resources/man
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/cmake/manuals_test.cmake)

if(INAROW_FUZZERS)
    add_subdirectory(fuzz)
endif()
