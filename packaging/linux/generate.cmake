# Run while installing: fills in the completion scripts and the man pages. linux.cmake sets the variables.
cmake_policy(VERSION 3.25)

set(prefix "${CMAKE_INSTALL_PREFIX}/")
cmake_path(ABSOLUTE_PATH prefix NORMALIZE)

# Writes straight to the destination, so that `sudo cmake --install` leaves none of these in the build folder.
function(install_filled template path)
    cmake_path(ABSOLUTE_PATH path BASE_DIRECTORY "${prefix}")
    message(STATUS "Installing: $ENV{DESTDIR}${path}")
    configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${template}" "$ENV{DESTDIR}${path}" @ONLY NO_SOURCE_PERMISSIONS)
    set(CMAKE_INSTALL_MANIFEST_FILES ${CMAKE_INSTALL_MANIFEST_FILES} "${path}" PARENT_SCOPE)
endfunction()

# What a built program prints, escaped for roff.
function(ask result program)
    execute_process(COMMAND ${emulator} "${built}/${program}" ${ARGN} OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "\\" "\\e" text "${text}")
    string(REPLACE "-" "\\-" text "${text}")
    string(REPLACE "“" "\\(lq" text "${text}")
    string(REPLACE "”" "\\(rq" text "${text}")
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Keeps the lines that begin with `lead`, each as `form` with \1 and \2 for the groups of `pattern`.
function(rows result text lead pattern form)
    set(kept "")
    while(text MATCHES "(^|\n)${lead}([^\n]*)(.*)")
        set(text "${CMAKE_MATCH_3}")
        string(REGEX REPLACE "^${pattern}$" "${form}" row "${CMAKE_MATCH_2}")
        string(APPEND kept "${row}\n")
    endwhile()
    string(STRIP "${kept}" kept)
    set(${result} "${kept}" PARENT_SCOPE)
endfunction()

set(item ".TP\n\\\\fB\\1\\\\fR\n\\\\&\\2")

# A help's options, as "  -o, --output OUT  Meaning" or "  --game <N>  Meaning".
function(options_of result help)
    rows(text "${help}" "  \\\\-" "([^ ]+, [^ ]+|[^ ]+)( <?[A-Z][A-Z=,\\\\-]*>? | ) *(.*)"
         ".TP\n\\\\fB\\\\-\\1\\\\fI\\2\\\\fR\n\\\\&\\3")
    string(REPLACE " \\fR" "\\fR" text "${text}")
    string(REGEX REPLACE "<([A-Z]+)>" "\\1" text "${text}")
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

function(describe_commands result)
    ask(overview adoube-cli --help)
    rows(names "${overview}" "  " "([^ ]+) .*" "\\1")
    string(REPLACE "\n" ";" names "${names}")
    set(text "")
    foreach(name IN LISTS names)
        string(REPLACE "\\-" "-" typed "${name}")
        ask(help adoube-cli ${typed} --help)
        if(NOT help MATCHES "^Usage: ([^\n]*)\n\n([^\n]*)\n.*\nExample: ([^\n]*)")
            message(FATAL_ERROR "The help of adoube-cli ${typed} has a form that this script cannot read.")
        endif()
        set(example "${CMAKE_MATCH_3}")
        string(APPEND text ".SS ${name}\n\\fB${CMAKE_MATCH_1}\\fR\n.PP\n${CMAKE_MATCH_2}\n")
        options_of(options "${help}")
        string(STRIP "${text}${options}" text)
        string(APPEND text "\n.PP\nExample: \\fB${example}\\fR\n")
    endforeach()
    string(STRIP "${text}" text)
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

set(candidates "${data}/adoube/candidates.bash")
cmake_path(ABSOLUTE_PATH candidates BASE_DIRECTORY "${prefix}")
install_filled(completion/candidates.bash "${candidates}")
install_filled(completion/adoube.zsh "${zsh_folder}/_adoube")
foreach(program adoube adoube-cli)
    install_filled(completion/adoube.bash "${data}/bash-completion/completions/${program}")
    install_filled(completion/adoube.fish "${data}/fish/vendor_completions.d/${program}.fish")
endforeach()

ask(help adoube --help)
options_of(window_options "${help}")
ask(ladder adoube-cli odds)
string(REGEX REPLACE "([^ \n]+) +([^\n]*)" "${item}." odds "${ladder}")
string(STRIP "${odds}" odds)
describe_commands(commands)

execute_process(COMMAND ${CMAKE_COMMAND} -E echo uci COMMAND ${emulator} "${built}/adoube-engine"
                OUTPUT_VARIABLE greeting COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE " min ([0-9]+) max ([0-9]+)" ", from \\1 to \\2" greeting "${greeting}")
string(REPLACE "<empty>" "none" greeting "${greeting}")
rows(uci_options "${greeting}" "option name " "(.*) type [a-z]+ ?(.*)" "${item}")

foreach(program adoube adoube-cli adoube-engine)
    install_filled(man/${program}.1.in "${man_folder}/${program}.1")
endforeach()
