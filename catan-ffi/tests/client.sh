#!/usr/bin/env bash
# Usage: terminal.sh PROGRAM. Plays the terminal game as a person would, mistakes included.
set -euo pipefail

keys() {
    printf '%s\n' nonsense 999 '' 'offer 1 ore for 1 wool' 'offer 1 cheese for 1 wool' 'offer 300 ore for'
    for _ in $(seq 2000); do printf '%s\n' 'offer 1 ore for 1 wool' 1; done
}
screen=$("$1" 7 < <(keys))
expect() { grep -qE "$1" <<<"$screen" || { echo "the screen never shows: $1"; exit 1; }; }

expect 'Type a number from the menu'
expect 'seat 0 must place a settlement first'
expect 'unknown resource "cheese"'
expect 'seat 0 offers'
expect '^Game over: won'

# Seat 0 sees that the bots draw development cards, but never which.
expect 'seat [1-3] draws'
if grep -E 'seat [1-3] draws.*(knight|victory|monopoly|road|plenty)' <<<"$screen"; then exit 1; fi
