#!/usr/bin/env bash
# Makes the .deb from a built folder, and checks it and what it holds. `quickstart.sh tools` installs what this needs.
set -euo pipefail
export LC_ALL=C.UTF-8

if (($# != 1)) || [[ ! -f $1/CPackConfig.cmake ]]; then
    echo "Usage: $0 BUILT_FOLDER" >&2
    exit 2
fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export HOME=$work XDG_CONFIG_HOME=$work XDG_DATA_HOME=$work XDG_CACHE_HOME=$work

faults=0
fault() {
    echo "$*" >&2
    faults=$((faults + 1))
}

# knows WHO TEXT WORD...: each word stands in the text by itself.
knows() {
    local word
    (($# > 2)) || fault "Nothing to look for in $1."
    for word in "${@:3}"; do
        [[ " $2 " == *[!a-zA-Z0-9-]"$word"[!a-zA-Z0-9-]* ]] || fault "'$word' is missing from $1."
    done
}

cpack --config "$(realpath "$1")/CPackConfig.cmake" -G DEB -B "$work" >"$work/log" 2>&1 || { cat "$work/log" >&2; exit 1; }
deb=$(echo "$work"/*.deb)
lintian --allow-root --fail-on error "$deb" || fault "lintian found an error."

dpkg-deb -x "$deb" "$work/root"
share=$work/root/usr/share
export PATH=$work/root/usr/bin:$PATH
[[ $(cd "$work/root/usr" && echo * bin/*) == "bin share bin/adoube bin/adoube-cli bin/adoube-engine" ]] ||
    fault "The package holds other than the three programs and their data."
desktop-file-validate "$share/applications/org.adoube.Adoube.desktop" || fault "The desktop entry is not valid."
appstreamcli validate --no-net "$share/metainfo/org.adoube.Adoube.metainfo.xml" || fault "The metainfo is not valid."

# The scripts name their helper by the place where the package would put it.
sed -i "s|\"/usr/share/adoube/|\"$share/adoube/|" "$share"/{bash-completion,zsh,fish}/*/*

# Each prints what its shell would offer at the end of a line.
complete_bash() {
    bash -c 'source "$1"; compopt() { :; }
             read -ra COMP_WORDS <<<"$2"; [[ $2 != *" " ]] || COMP_WORDS+=(""); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
             _adoube; echo "${COMPREPLY[*]}"' - "$share/bash-completion/completions/${1%% *}" "$1"
}
complete_zsh() {
    zsh -fc '_describe() { print -l -- ${${(P)2}%%:*} }; _files() { : }; _command_names() { : }
             words=("${(@s: :)2}"); CURRENT=$#words; PREFIX=$words[-1]
             source $1; true' - "$share/zsh/vendor-completions/_adoube" "$1"
}
complete_fish() {
    fish --no-config -c 'source $argv[1]; complete -C $argv[2]' "$share/fish/vendor_completions.d/${1%% *}.fish" "$1" | cut -f1
}
completes() {
    local shell
    for shell in bash zsh fish; do
        knows "$shell's completion of '$1'" "$("complete_$shell" "$1")" "${@:2}"
    done
}

page() { MANWIDTH=400 man -l "$share/man/man1/$1.1.gz"; }
# Read more loosely than by the scripts under test, so that a row which they cannot parse is missed aloud.
options_in() { "$@" --help | grep -E '^ +-' | cut -c1-24 | grep -oE ' --?[a-z][a-z0-9-]*'; }

mapfile -t commands < <(adoube-cli --help | awk '/^ / { print $1 }')
mapfile -t odds < <(adoube-cli odds | awk '{ print $1 }')
read -rd '' -a options < <(options_in adoube) || true
knows "adoube(1)" "$(page adoube)" "${options[@]}" "${odds[@]}"
completes "adoube -" "${options[@]}"
completes "adoube --odds " "${odds[@]}"
completes "adoube --language " en de es fr it pt ru

cli_page=$(page adoube-cli)
completes "adoube-cli " "${commands[@]}"
for command in "${commands[@]}"; do
    read -rd '' -a options < <(options_in adoube-cli "$command") || true
    section=$(sed -n "/^   $command\$/,/Example:/p" <<<"$cli_page")
    knows "the part of adoube-cli(1) on $command" "$section" "$command" "${options[@]}"
    completes "adoube-cli $command -" --help "${options[@]}"
done
completes "adoube-cli odds " "${odds[@]}"
completes "adoube-cli search --odds " any none "${odds[@]}"
completes "adoube-cli search --result " 1-0 0-1 1/2-1/2
completes "adoube-cli convert --to " pgn fen san descriptive classic prose
completes "adoube-cli convert --encoding " UTF-8 Windows-1250

mapfile -t words < <(adoube-engine --help | sed -nE 's/.*adoube-engine ([a-z-]+).*/\1/p'
                     adoube-engine <<<uci | sed -nE 's/^option name (.*) type .*/\1/p')
knows "adoube-engine(1)" "$(page adoube-engine)" "${words[@]}"

((faults == 0)) || exit 1
echo "${deb##*/} passes."
