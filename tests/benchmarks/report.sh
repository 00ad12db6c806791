#!/usr/bin/env bash
# Times `report` with an empty cache and again, on a file and on ten copies whose games all differ.
# Usage: report.sh CLI FILE NAME
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_CACHE_HOME=$work

for copy in {1..10}; do sed "s/^\[Event \"/&$copy /" "$2"; done >"$work/ten.pgn"
for file in "$2" "$work/ten.pgn"; do
    for run in first again; do
        /usr/bin/time -f "$(basename "$file"), $run: %e s, %M kB" "$1" report "$file" --player "$3" >/dev/null
    done
done
