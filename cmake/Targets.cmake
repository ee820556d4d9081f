# The project's warnings, for a target built from its own sources.
function(inarow_warnings target)
    if(MSVC)
        # 5030 is for an attribute that it does not know, which the standard has it ignore.
        target_compile_options(${target} PRIVATE /W4 /wd5030)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion
                                                 -Wno-sign-conversion -Wnon-virtual-dtor)
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${INAROW_STRICT})
endfunction()

# Gives a target the current folder's <inarow/...> headers, and none of the private ones beside them.
function(inarow_public_headers target)
    file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} inarow/*.hpp)
    foreach(header IN LISTS headers)
        configure_file(${header} include/${header} COPYONLY)
    endforeach()
    target_include_directories(${target} PUBLIC
                               $<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}/include>)
endfunction()

# Keeps the arrows between layers pointing one way. A layer uses only those added before it, and
# includes only from their folders and its own. The engine has no Qt, and the application no window.
function(inarow_one_way target)
    cmake_path(RELATIVE_PATH CMAKE_CURRENT_SOURCE_DIR BASE_DIRECTORY ${PROJECT_SOURCE_DIR}
               OUTPUT_VARIABLE folder)
    set(reachable ${folder})
    foreach(used IN LISTS ARGN)
        if("${folder} ${used}" MATCHES "^(engine/.* Qt6::.*|app/.* Qt6::(Gui|Svg|Widgets))$")
            message(FATAL_ERROR "${used} has no place in ${folder}")
        elseif(used MATCHES "^inarow::" AND NOT TARGET ${used})
            message(FATAL_ERROR "${used} is not below ${target}: a layer uses only those added before it")
        elseif(used MATCHES "^inarow::")
            get_target_property(folders ${used} INAROW_REACHABLE)
            list(APPEND reachable ${folders})
        endif()
    endforeach()
    list(REMOVE_DUPLICATES reachable)
    set_target_properties(${target} PROPERTIES INAROW_REACHABLE "${reachable}")
    if(NOT folder MATCHES "^tests/") # Their layers share folders.
        list(JOIN reachable "|" pattern)
        add_custom_command(TARGET ${target} PRE_LINK VERBATIM
            COMMAND ${CMAKE_COMMAND} -D FOLDER=${CMAKE_CURRENT_SOURCE_DIR} -D "REACHABLE=(${pattern})"
                    -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckIncludes.cmake)
    endif()
endfunction()

# One layer of the program: the library inarow::<name>, made from the current folder.
# A LIBRARY layer is one that other projects use.
function(inarow_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "LIBRARY;MOC" "" "SOURCES;USES")
    add_library(inarow_${name} STATIC ${arg_SOURCES})
    add_library(inarow::${name} ALIAS inarow_${name})
    target_compile_features(inarow_${name} PUBLIC cxx_std_20)
    if(arg_LIBRARY AND NOT INAROW_PROGRAMS)
        inarow_public_headers(inarow_${name})
        target_include_directories(inarow_${name} PRIVATE ${PROJECT_SOURCE_DIR})
    else()
        target_include_directories(inarow_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
            $<$<BOOL:${arg_LIBRARY}>:$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>>)
    endif()
    target_link_libraries(inarow_${name} PUBLIC ${arg_USES})
    set_target_properties(inarow_${name} PROPERTIES AUTOMOC ${arg_MOC} EXPORT_NAME ${name})
    inarow_warnings(inarow_${name})
    inarow_one_way(inarow_${name} ${arg_USES})
endfunction()

# A search is unusably slow without optimisation, so a build that has none gives this target a little.
function(inarow_always_optimise target)
    target_compile_options(${target} PRIVATE
                           $<$<AND:$<CONFIG:Debug,>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>)
endfunction()
