#!/usr/bin/env bash
# Adoube and Stockfish, each at full strength, give the same odds to the same weakened opponent.
# Usage: giving_odds.sh ODDS RECEIVER [GAMES [MATCH OPTION...]], where the receiver is stockfish or built-in.
set -euo pipefail
odds=$1 receiver=$2 games=${3:-200}
shift "$(($# < 3 ? $# : 3))"
for giver in build/release/bin/adoube-engine stockfish; do
    build/release/bin/adoube-cli match "$giver" "$receiver" --odds "$odds" --games "$games" --tc 2+0.02 \
        --each Hash=32 --second UCI_Elo=2000 "$@" 2> >(grep -v '^Game ' >&2)
done
