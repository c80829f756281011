#!/bin/sh
# Usage: run.sh BUILD "TARGET..." [LIBFUZZER-OPTION...]
# Runs each target in turn, from the project's folder. Fails if any of them finds something.
set -eu
build=$1 targets=$2
shift 2

# GLib's slice allocator would hide leaks and overruns from the sanitizer.
export G_SLICE=always-malloc LC_ALL=C UBSAN_OPTIONS=print_stacktrace=1
export LSAN_OPTIONS="suppressions='$PWD/.ci/leaks.supp':print_suppressions=0"
export ASAN_OPTIONS=quarantine_size_mb=32
export XDG_DATA_HOME="$PWD/tests/fuzz/none" XDG_CONFIG_HOME="$PWD/tests/fuzz/none"

sh tests/fuzz/seed.sh "$build/boardpress" "$build/seeds"
failed=0
# Leaks are looked for once, at the end: the fonts' caches would set off a search at every input.
for target in $targets; do
    log=$build/$target.log
    mkdir -p "$build/corpus/$target" "$build/found"
    if "$build/fuzzer" --target="$target" -dict="$build/seeds/words.dict" -max_len=4096 \
        -timeout=60 -rss_limit_mb=2048 -malloc_limit_mb=1024 -artifact_prefix="$build/found/$target-" \
        -detect_leaks=0 -print_funcs=0 -entropic_scale_per_exec_time=1 \
        "$@" "$build/corpus/$target" "$build/seeds/$target" 2>"$log"; then
        echo "  FUZZ  $target: $(grep '^Done' "$log")"
    else
        tail -n 80 "$log"
        echo "  FUZZ  $target found something: see $log"
        failed=1
    fi
done
exit $failed
