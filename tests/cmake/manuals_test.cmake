# Each manual page in PAGES names the commands and options that --help does, and no others.

# Sets the variable to the sorted long options in the text.
function(options_in variable text)
    string(REGEX MATCHALL "--[a-z][a-z-]*" options "${text}")
    list(REMOVE_DUPLICATES options)
    list(SORT options)
    set(${variable} ${options} PARENT_SCOPE)
endfunction()

function(help_of variable)
    execute_process(COMMAND ${EMULATOR} ${ARGN} --help OUTPUT_VARIABLE help
                    COMMAND_ERROR_IS_FATAL ANY)
    # Qt prints a one-letter option with one dash, though it takes two.
    string(REPLACE " -k " " --k " help "${help}")
    set(${variable} "${help}" PARENT_SCOPE)
endfunction()

function(read_page variable name)
    file(READ ${PAGES}/${name}.6 page)
    string(REPLACE "\\-" "-" page "${page}")
    set(${variable} "${page}" PARENT_SCOPE)
endfunction()

function(compare what in_help in_page)
    if(NOT in_help OR NOT in_help STREQUAL in_page)
        message(SEND_ERROR "${what} differ.\n --help: ${in_help}\n manual: ${in_page}")
    endif()
endfunction()

help_of(help ${WINDOW})
read_page(page inarow)
options_in(in_help "${help}")
options_in(in_page "${page}")
compare("The options of inarow" "${in_help}" "${in_page}")

help_of(help ${CLI})
read_page(page inarow-cli)
string(REGEX MATCHALL "\n  [a-z]+" commands "${help}")
string(REGEX MATCHALL "\n\\.SS [a-z]+" sections "${page}")
list(TRANSFORM commands STRIP)
list(TRANSFORM sections REPLACE "\n\\.SS " "")
compare("The commands of inarow-cli" "${commands}" "${sections}")

# The options that many commands take come before the first section.
string(FIND "${page}" "\n.SS " end)
string(SUBSTRING "${page}" 0 ${end} common)
options_in(common "${common}")
foreach(command IN LISTS commands)
    help_of(help ${CLI} ${command})
    options_in(in_help "${help}")
    list(REMOVE_ITEM in_help ${common})
    string(REGEX REPLACE ".*\n\\.SS ${command}" "" section "${page}")
    string(REGEX REPLACE "\n\\.S[HS] .*" "" section "${section}")
    options_in(in_page "${section}")
    compare("The options of ${command}" "${command};${in_help}" "${command};${in_page}")
endforeach()
