# Fish completion for adoube and adoube-cli.

function __adoube_candidates
    set -l typed (commandline -opc)
    set -l partial (commandline -ct)
    set -l lead ''
    if set -l parts (string match -r -- '^(--[^=]+)=(.*)' "$partial")
        set -a typed $parts[2]
        set lead $parts[2]=
        set partial $parts[3]
    end
    set -l reply (bash "@candidates@" $typed "$partial")
    set -l found $reply[2..]
    switch "$reply[1]"
        case files
            set -a found (__fish_complete_path "$partial")
        case programs
            set -a found (complete -C "$partial")
    end
    string join \n -- $lead$found
end

complete -c @program@ -f -a '(__adoube_candidates)'
