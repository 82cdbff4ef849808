#!/usr/bin/env bash
# Runs the judge with these arguments, after setting it up and building it if need be.
set -euo pipefail

root=$(dirname -- "$(readlink -f -- "$0")")
stamp=$root/build/judge.stamp
if [ ! -x "$root/build/bin/judge" ] || [ ! -e "$stamp" ] ||
  [ -n "$(find "$root/judge" "$root/CMakeLists.txt" -newer "$stamp" -print -quit)" ] ||
  [ "$(<"$stamp")" != "$root" ]; then
  # Standard output is kept for the judge, which may be asked for JSON.
  "$root/judge/setup.sh" judge >&2 || exit 3
fi

# The judge words its advice with the command that reaches it.
JUDGE_LAUNCHER=$0
[ "$(command -v -- "${0##*/}")" != "$0" ] || JUDGE_LAUNCHER=${0##*/}
export JUDGE_LAUNCHER
exec "$root/build/bin/judge" "$@"
