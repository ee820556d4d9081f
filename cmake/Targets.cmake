# The project's warnings, for a target built from its own sources.
function(inarow_warnings target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion
                                                 -Wno-sign-conversion -Wnon-virtual-dtor)
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${INAROW_STRICT})
endfunction()

# One layer of the program: the library inarow::<name>, made from the current folder.
# A layer sees only the headers of what it USES, which keeps the arrows pointing one way.
function(inarow_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "" "SOURCES;USES")
    add_library(inarow_${name} STATIC ${arg_SOURCES})
    add_library(inarow::${name} ALIAS inarow_${name})
    target_compile_features(inarow_${name} PUBLIC cxx_std_20)
    target_include_directories(inarow_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(inarow_${name} PUBLIC ${arg_USES})
    set_target_properties(inarow_${name} PROPERTIES AUTOMOC ${arg_MOC})
    inarow_warnings(inarow_${name})
endfunction()
