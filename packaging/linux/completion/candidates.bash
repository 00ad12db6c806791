# shellcheck shell=bash
# Completion for every shell, read from the programs' own help.
#
#     bash candidates.bash PROGRAM [WORD...] PARTIAL
#
# The first line says what else the shell should offer: "files", "programs" or "nothing". Each further line is
# a word, and perhaps a tab and its meaning. The shell picks those that match.

program=${1/#\~\//$HOME/}
partial=${*: -1}
before=("${@:2:$#-2}")
cli=${program%adoube*}adoube-cli
command=
[[ $program == *adoube-cli ]] && command=${before[0]-}

ask() { "$@" 2>/dev/null </dev/null; }
columns() { sed -nE "s/^$1([a-z][^ ]*) +/\\1\\t/p"; }
odds() { ask "$cli" odds | columns ''; }
# "a (remark), b or c." as a line each.
alternatives() { sed -E 's/ \([^)]*\)//g; s/\.$//; s/, | or /\n/g'; }

if [[ $program == *adoube-cli ]] && ((${#before[@]} == 0)); then
    echo nothing
    if [[ $partial == -* ]]; then printf '%s\n' --help --version; else ask "$cli" --help | columns '  '; fi
    exit
fi

help=$(ask "$program" ${command:+"$command"} --help)
row='^  (-[^ ]+, )?(-[^ ]+)( <?([A-Z][A-Z=,-]*)>?)? +(.*)'
options=
while IFS= read -r line; do
    [[ $line =~ $row ]] || continue
    short=${BASH_REMATCH[1]%, } long=${BASH_REMATCH[2]} value=${BASH_REMATCH[4]} meaning=${BASH_REMATCH[5]}
    options+=${short:+$short$'\t'$meaning$'\n'}$long$'\t'$meaning$'\n'
    [[ $value && ${#before[@]} -gt 0 && (${before[*]: -1} == "$long" || ($short && ${before[*]: -1} == "$short")) ]] ||
        continue
    case $value in
    FILE | OUT) echo files ;;
    COMMAND) echo programs ;;
    *) echo nothing ;;
    esac
    case $long in
    --odds)
        odds
        [[ $meaning == *'any, or none'* ]] && printf '%s\n' any none
        ;;
    --to | --result | --variant) alternatives <<<"$meaning" ;;
    --giver | --colour) printf '%s\n' white black ;;
    --language) tr ' ' '\n' <<<'@language_codes@' ;;
    # A wrong name lists the right ones.
    --encoding) "$cli" convert - --encoding '?' 2>&1 </dev/null | sed -n 's/.* one of //p' | alternatives ;;
    esac
    exit
done <<<"$help"

if [[ $partial == -* ]]; then
    printf 'nothing\n%s' "$options"
    [[ -z $command ]] || printf '%s\t%s\n' --help 'Show the options and an example.'
    exit
fi
case ${help%%$'\n'*} in
*FILE | *FILE\]) echo files ;;
*ENGINE) printf '%s\n' programs built-in ;;
*' odds '*) echo nothing && odds ;;
*) echo nothing ;;
esac
