# shellcheck shell=bash
# Bash completion for adoube and adoube-cli.

_adoube() {
    local word others typed=() partial=${COMP_WORDS[COMP_CWORD]}
    # Bash cuts --option=value into three words.
    for word in "${COMP_WORDS[@]:0:COMP_CWORD}"; do
        [[ $word == = ]] || typed+=("$word")
    done
    [[ $partial == = ]] && partial=
    COMPREPLY=()
    {
        read -r others
        while IFS=$'\t' read -r word _; do
            [[ $word == "$partial"* ]] && COMPREPLY+=("${word/\*/\\*}")
        done
    } < <(bash "@candidates@" "${typed[@]}" "$partial")
    case $others in
    files) compopt -o default ;;
    programs)
        compopt -o default
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -c -- "$partial")
        ;;
    esac
}

complete -F _adoube @program@
