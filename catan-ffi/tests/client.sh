#!/usr/bin/env bash
# Usage: client.sh PROGRAM. Plays the C++ client as a person would, mistakes included.
set -euo pipefail

client=$1
root=$(cd "$(dirname "$0")/../.." && pwd)
expect() { grep -qE "$1" <<<"$screen" || { echo "the screen never shows: $1"; exit 1; }; }
never() { if grep -E "$1" <<<"$screen"; then echo "the screen shows: $1"; exit 1; fi; }
names() { sed -n "s/^#define CATAN_$1_\([A-Z_]*\) .*/\L\1/p" "$root/include/catan.h"; }

echo "It names no module, and plays each to the end by its buttons."
for module in $(names MODULE); do
    if grep -i "$module" "$root"/examples/cpp/*pp; then exit 1; fi
    players=$([[ $module == catan_for_two ]] && echo 2 || echo 4)
    screen=$("$client" --seed 7 --players "$players" --modules "$module" --keys random)
    expect '^  (Ada|Bo|Cy|Di) wins$'
    never 'seat [0-9]'
done
screen=$(for seed in 1 2 3 4; do
    "$client" --seed $seed --players 5 --modules cities_and_knights,seafarers --keys random
done)
expect ' wins$'
expect 'move the (ship|knight) at .* -> '

echo "It answers mistakes, and keeps secrets."
keys() {
    printf '%s\n' nonsense 999 '' hint
    for _ in $(seq 2000); do echo away; done
}
screen=$("$client" --seed 7 < <(keys))
expect 'Type a number'
expect 'build a city \(2 grain and 3 ore\).*: Ada must place a settlement first'
expect '^  (Bo|Cy|Di) wins$'
expect '(Bo|Cy|Di) draws'
never '(Bo|Cy|Di) draws.*(Knight|Victory|Monopoly|Road|Plenty)'

echo "The last player left wins, in a second language."
screen=$("$client" --players 2 --translation <(echo '{"event": {"resigned": "{seat} gibt auf"}}') <<<resign)
expect 'Ada gibt auf'
expect 'Bo wins'

screen=$("$client" --players 3 --modules catan_for_two 2>&1) && exit 1
expect '^Catan for Two is for 2 players, not 3$'
