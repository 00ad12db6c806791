#!/usr/bin/env bash
# Remakes the pictures in docs/ from the built program, on an X server and in a home of its own.
# It needs Xvfb, xdotool and ImageMagick.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

home=$(mktemp -d)
Xvfb -displayfd 3 -screen 0 1280x800x24 3>"$home/display" 2>/dev/null &
server=$!
program=
trap 'kill $program $server; rm -rf "$home"' EXIT
until [[ -s $home/display ]]; do sleep 0.1; done
DISPLAY=:$(<"$home/display")
export DISPLAY

focus() { xdotool search --sync --onlyvisible --name "$1" windowfocus --sync; }
press() { xdotool key --delay 150 "$@" sleep 0.5; }

launch() {
    [[ -z $program ]] || kill "$program"
    local folder
    folder=$(mktemp -d -p "$home")
    XDG_CONFIG_HOME=$folder XDG_DATA_HOME=$folder XDG_CACHE_HOME=$folder XDG_RUNTIME_DIR=$folder \
        build/release/bin/adoube --language en "$@" &
    program=$!
    sleep 1
    xdotool search --sync --onlyvisible --name Adoube windowmove 0 0 windowsize --sync 1280 800 mousemove 1279 0
    focus Adoube
}

shoot() { sleep "${2:-1}" && import -window "$(xdotool getwindowfocus)" -strip "docs/$1.png"; }

build/release/bin/adoube-cli render resources/classics.pgn -o docs/opera.gif

launch
shoot home
press ctrl+l
for _ in {1..19}; do press Right; done
press ctrl+e
shoot screenshot 4
press ctrl+e ctrl+f
xdotool type morphy
shoot searching

launch
press ctrl+shift+n
focus "New game"
shoot playing

echo '1. e4 e6 2. d4 d5 3. e5 (3. Nc3 Bb4) (3. Nd2 c5) c5 4. c3 Nc6 *' >"$home/French defence.pgn"
launch "$home/French defence.pgn"
press alt+t f
press ctrl+shift+p
shoot training

# Thirty games between two of the levels stand in for a user's own.
build/release/bin/adoube-cli match built-in built-in --first UCI_Elo=1300 --second UCI_Elo=1400 --games 30 --play-out -o "$home/match.pgn" >/dev/null 2>&1
awk '/^\[Event / { game++ } /^\[(White|Black) / { $0 = $1 (($1 == "[White") == game % 2 ? " \"You\"]" : " \"Adoube\"]") } { print }' \
    "$home/match.pgn" >"$home/games.pgn"
launch "$home/games.pgn"
press ctrl+shift+e
sleep 15
press ctrl+shift+w
xdotool mousemove 847 250 click 1 sleep 0.5 mousemove 1279 0
shoot review
press alt+s f
shoot insights 90
