# Builds a project of two layers, with each way that the lower might reach the upper.
set(project ${CMAKE_CURRENT_BINARY_DIR}/layers)
file(REMOVE_RECURSE ${project})
file(WRITE ${project}/CMakeLists.txt "
    cmake_minimum_required(VERSION 3.25)
    project(layers CXX)
    set(INAROW_STRICT OFF)
    include(\"${CMAKE_CURRENT_LIST_DIR}/../../cmake/Targets.cmake\")
    add_subdirectory(engine/lower)
    add_subdirectory(engine/upper)")
file(WRITE ${project}/engine/upper/CMakeLists.txt "inarow_layer(upper SOURCES upper.cpp USES inarow::lower)")
file(WRITE ${project}/engine/upper/upper.cpp "#include \"engine/lower/lower.hpp\"\n")
file(WRITE ${project}/engine/upper/upper.hpp "")
file(WRITE ${project}/engine/lower/lower.cpp "#include \"engine/lower/lower.hpp\"\n")

# An empty complaint means that the project should build.
function(expect complaint header uses)
    file(WRITE ${project}/engine/lower/lower.hpp "#include ${header}\n")
    file(WRITE ${project}/engine/lower/CMakeLists.txt "inarow_layer(lower SOURCES lower.cpp USES ${uses})")
    execute_process(COMMAND ${CMAKE_COMMAND} -S ${project} -B ${project}/build -G ${GENERATOR}
                            -D CMAKE_CXX_COMPILER=${COMPILER}
                    RESULT_VARIABLE failed OUTPUT_VARIABLE said ERROR_VARIABLE said)
    if(NOT failed)
        execute_process(COMMAND ${CMAKE_COMMAND} --build ${project}/build --clean-first
                        RESULT_VARIABLE failed OUTPUT_VARIABLE said ERROR_VARIABLE said)
    endif()
    if(complaint AND NOT (failed AND said MATCHES "${complaint}"))
        message(SEND_ERROR "${header} should fail with '${complaint}':\n${said}")
    elseif(failed AND NOT complaint)
        message(SEND_ERROR "${header} should build:\n${said}")
    endif()
endfunction()

expect("" <climits> "")
expect("leaves the layer" \"engine/upper/upper.hpp\" "")
expect("leaves the layer" <engine/upper/upper.hpp> "")
expect("leaves the layer" \"engine/lower/../upper/upper.hpp\" "")
expect("leaves the layer" \"../upper/upper.hpp\" "")
expect("leaves the layer" <./engine/upper/upper.hpp> "")
expect("leaves the layer" \"${project}/engine/upper/upper.hpp\" "")
expect("is not below" \"engine/upper/upper.hpp\" inarow::upper)
expect("has no place" <climits> Qt6::Core)
