#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the autograder's image.
set -euo pipefail

root=${AUTOGRADER_ROOT:-/autograder}
source=$root/source

# The zip has its own compiler, which uses the C++ library and the linker that come with g++.
if ! command -v g++ >/dev/null || [ ! -e /usr/include/fmt/core.h ]; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends g++ libfmt-dev
fi
# Submissions are compiled as other users where Landlock is missing, and only root can open source/.
if [ -d "$source/compiler" ]; then
  rm -rf "$root/compiler"
  mv "$source/compiler" "$root/compiler"
fi
chmod -R a+rX "$root/compiler"
chmod a+x "$source/program/loader" "$root"/compiler/{bin,libexec}/*
if ! "$source/program/loader" --library-path "$source/program" "$source/program/judge" --version; then
  echo "The judge in this zip does not run here. Export it on a $(uname -m) machine." >&2
  exit 1
fi
# This fails the build, and not the students, if the container cannot grade the reference solution.
bash "$source/run_autograder" --prepare
