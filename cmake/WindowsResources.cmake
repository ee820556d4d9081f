# What Windows reads from a program's file: its version, its icon and its manifest.
enable_language(RC)
set(resources ${PROJECT_SOURCE_DIR}/resources/windows)

function(inarow_describe target description)
    configure_file(${resources}/program.rc.in ${target}.rc @ONLY)
    target_sources(${target} PRIVATE ${PROJECT_BINARY_DIR}/${target}.rc)
    target_link_options(${target} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
endfunction()

# Explorer and Task Manager show the description as the program's name.
inarow_describe(inarow "In a Row")
inarow_describe(inarow-cli "In a Row command line")
inarow_describe(inarow-speaker "In a Row sounds")
inarow_describe(pbrain-inarow "In a Row Gomocup engine")
