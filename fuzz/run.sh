#!/usr/bin/env bash
# run.sh SECONDS [TARGET...]: runs each fuzz target for so long, and prints a line for each.
# Whatever fails is left in artifacts/. The corpus is kept, so a later run goes on from it.
set -euo pipefail
cd "$(dirname "$0")"
seconds=$1
shift

# No sanitizer, for those need a nightly toolchain. Overflow checks are on.
build=(--sanitizer none --debug-assertions --release --codegen-units 16 --target-dir target)
cargo fuzz build "${build[@]}"
binaries=target/$(rustc -vV | sed -n 's/^host: //p')/release

failed=0
for target in ${@:-$(cargo fuzz list)}; do
    log=target/$target.log
    case $target in play | c_calls | action) longest=1024 ;; *) longest=65536 ;; esac
    mkdir -p "corpus/$target" "artifacts/$target"
    verdict=ok
    "$binaries/$target" "corpus/$target" -artifact_prefix="artifacts/$target/" \
        -max_total_time="$seconds" -max_len=$longest -len_control=0 -timeout=20 -rss_limit_mb=1024 \
        -print_final_stats=1 >"$log" 2>&1 || { verdict="FAILED, see fuzz/$log" && failed=1; }
    runs=$(sed -n 's/^stat::number_of_executed_units: *//p' "$log")
    edges=$(sed -n 's/.* cov: \([0-9]*\).*/\1/p' "$log" | tail -1)
    printf '%-9s %9s runs %6s edges  %s\n' "$target" "$runs" "$edges" "$verdict"
done
exit $failed
