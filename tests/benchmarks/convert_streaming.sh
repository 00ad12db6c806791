#!/bin/sh
# Shows that `convert` streams: its memory stays flat, and its time grows in proportion to the input.
# Usage: convert_streaming.sh ADOUBE_CLI GAMES.pgn [COPIES]    Needs GNU time.
set -eu

cli=$1
games=$2
copies=${3:-10}
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# Prints the games written, the seconds of processor time and the peak in kB. The copies go through a pipe,
# so that they need no room on the disk.
measure() {
    written=$(for _ in $(seq "$1"); do cat "$games"; done |
        env time -q -o "$scratch/usage" -f '%U %S %M' "$cli" convert - 2>/dev/null | grep -ac '^\[Event ')
    awk -v written="$written" '{ print written, $1 + $2, $3 }' "$scratch/usage"
}

echo "$(measure 1) $(measure "$copies")" | awk -v copies="$copies" '{
    printf "1 copy: %d games, %.1f s, %.1f MB\n", $1, $2, $3 / 1024
    printf "%d copies: %d games, %.1f s, %.1f MB\n", copies, $4, $5, $6 / 1024
    printf "Time grew %.1f times.\n", $5 / $2
    exit !($1 > 0 && $4 == copies * $1 && $6 < 100 * 1024 && $5 < 1.3 * copies * $2)
}'
