inarow_layer(pbrain
    SOURCES brain.cpp info_options.cpp
    USES inarow::ai inarow::gomocup)
target_compile_definitions(inarow_pbrain PRIVATE INAROW_VERSION="${PROJECT_VERSION}")

add_executable(pbrain-inarow main.cpp)
target_link_libraries(pbrain-inarow PRIVATE inarow::pbrain)
inarow_warnings(pbrain-inarow)
if(MINGW) # A tournament takes one file.
    target_link_options(pbrain-inarow PRIVATE -static)
endif()
