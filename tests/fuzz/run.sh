#!/usr/bin/env bash
# Fuzzes one parser from its seeds, under ASan and UBSan. BUILD is a build with the tests on.
#
#     tests/fuzz/run.sh BUILD face|command|reply|cues|rig|portrait|upload [libFuzzer options]
#     tests/fuzz/run.sh build face -max_total_time=600
#
# An input that fails is left in BUILD/tests/fuzz/. Once the fault is mended, keep it in seeds/TARGET/: every run
# starts by replaying those.
set -euo pipefail
build=$(cd "$1" && pwd)
target=$2
shift 2
here=$(cd "$(dirname "$0")" && pwd)
corpus=$(mktemp -d)
trap 'rm -rf "$corpus"' EXIT

case $target in
face)
    portrait=$here/../bake/portrait.png
    "$build/swarmface" bake "$portrait" --rig "$here/seeds/portrait/three-points.rig" -o "$corpus/rigged.face"
    "$build/swarmface" bake "$portrait" -o "$corpus/plain.face"
    for name in nova lumi cinder miso; do
        "$build/tests/fuzz/targets/write_face" "$name" >"$corpus/$name.face"
    done
    cp "$here/../compat/1.1/character.face" "$corpus"
    options=(-max_len=50000)
    ;;
command | reply) options=(-max_len=600 -dict="$here/command.dict") ;;
rig) options=(-max_len=2000) ;;
portrait) options=(-max_len=2000) ;;
cues | upload) options=(-max_len=1000) ;;
*)
    echo "there is no fuzz target \"$target\"" >&2
    exit 2
    ;;
esac
[ ! -d "$here/seeds/$target" ] || cp "$here/seeds/$target"/* "$corpus"

"$build/tests/fuzz/targets/$target" "$corpus" "${options[@]}" -timeout=120 -print_final_stats=1 \
    -artifact_prefix="$build/tests/fuzz/$target-" "$@"
