#!/usr/bin/env bash
# run.sh SECONDS [TARGET...]: builds each fuzz target, runs it for so long, and prints a line for it.
# Whatever fails is left in artifacts/ or in the log. The corpus is kept, so a later run goes on
# from it.
set -euo pipefail
cd "$(dirname "$0")"
seconds=$1
shift

build() {
    case $1 in
    protocol) make -C .. python ;;
    javascript) make -C .. javascript ;;
    *)
        command -v cargo-fuzz >/dev/null || cargo install cargo-fuzz --locked
        # No sanitizer, for those need a nightly toolchain. Overflow checks are on.
        cargo fuzz build --sanitizer none --debug-assertions --release --codegen-units 16 \
            --target-dir target "$1"
        ;;
    esac
}

run() {
    # Only libFuzzer notices a hang by itself.
    local watched=(timeout --foreground --verbose $((seconds + 300))) longest=65536
    case $1 in play | c_calls | action | text) longest=1024 ;; esac
    case $1 in
    protocol) "${watched[@]}" ../.venv/bin/python ../catan-py/tests/fuzz.py "$seconds" ;;
    javascript) "${watched[@]}" node ../catan-js/tests/fuzz.js "$seconds" ;;
    *)
        mkdir -p "corpus/$1" "artifacts/$1"
        "target/$(rustc -vV | sed -n 's/^host: //p')/release/$1" "corpus/$1" \
            -artifact_prefix="artifacts/$1/" -max_total_time="$seconds" -max_len=$longest \
            -len_control=0 -timeout=20 -rss_limit_mb=1024 -print_final_stats=1
        ;;
    esac
}

targets=${*:-$(basename -s .rs fuzz_targets/*.rs) protocol javascript}
for target in $targets; do build "$target" >&2; done

mkdir -p target
failed=0
for target in $targets; do
    log=target/$target.log
    verdict=ok
    run "$target" >"$log" 2>&1 || { verdict="FAILED, see fuzz/$log" && failed=1; }
    runs=$(sed -n 's/^stat::number_of_executed_units: *//p; s/^\([0-9]*\) runs.*/\1/p' "$log")
    edges=$(sed -n 's/.* cov: \([0-9]*\).*/\1/p' "$log" | tail -1)
    printf '%-10s %9s runs %6s edges  %s\n' "$target" "$runs" "${edges:--}" "$verdict"
done
exit $failed
