#!/usr/bin/env bash
# Installs what is missing, and builds. Usage: setup.sh judge|tests|lint
# Each level includes the one before it.
set -euo pipefail

level=$1
root=$(dirname -- "$(dirname -- "$(readlink -f -- "$0")")")
build=$root/build

needed=(g++ binutils cmake ninja-build pkg-config libcli11-dev libfmt-dev nlohmann-json3-dev
  libtomlplusplus-dev libseccomp-dev libxxhash-dev libmd4c-dev libmd4c-html0-dev libsqlite3-dev
  libarchive-dev nettle-dev liblzma-dev libzstd-dev libbz2-dev zlib1g-dev
  libcpp-httplib-dev libjs-codemirror libcsv-dev libutf8proc-dev clang-19 libclang-rt-19-dev
  libclang-19-dev libclang-cpp19-dev llvm-19-dev)
# The judge works without this, with a command less.
wanted=(gdb)
[ "$level" = judge ] || needed+=(gdb libgtest-dev libgmock-dev dpkg-dev file)
# Ubuntu has Chromium only as a snap; the tests of the pages are skipped there.
if [ "$level" != judge ] && grep -qsx ID=debian /etc/os-release; then
  needed+=(chromium chromium-driver)
fi
[ "$level" != lint ] || needed+=(clang-format-19 clang-tidy-19 flake8 mypy shellcheck)

missing() {
  for package in "$@"; do
    [ "$(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null | grep -cx installed)" != 0 ] ||
      echo "$package"
  done
}

install() {
  local as_root=() answer=n
  echo "These packages are missing: $*"
  if [ "$(id -u)" != 0 ]; then
    as_root=(sudo)
    [ ! -t 0 ] || read -r -p "Install them with sudo apt-get? [y/N] " answer
    [[ $answer == [yY]* ]] || return 1
  fi
  "${as_root[@]}" apt-get update -qq </dev/null &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y -qq --no-install-recommends "$@" </dev/null
}

provide_packages() {
  local absent
  mapfile -t absent < <(missing "${needed[@]}" "${wanted[@]}" | sort -u)
  if [ ${#absent[@]} = 0 ] || install "${absent[@]}"; then return; fi
  echo "To install them: sudo apt-get install ${absent[*]}"
  [ -z "$(missing "${needed[@]}")" ] || exit 1
  echo "Going on without them."
}

name_the_needs() {
  echo "The judge needs Linux, clang 19 with its sanitizers, g++, binutils, CMake, Ninja, pkg-config,"
  echo "and the development files of LLVM, libclang-cpp, CLI11, fmt, nlohmann-json, toml++,"
  echo "libseccomp, xxHash, md4c, SQLite, libarchive, libcsv, utf8proc, cpp-httplib and CodeMirror 5."
  echo "The tests also need GoogleTest and gdb. Install what is missing, then run this again."
  exit 1
}

if command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
  provide_packages
elif ! command -v cmake >/dev/null || ! command -v ninja >/dev/null; then
  name_the_needs
fi

mkdir -p "$build"
exec 9>"$build/setup.lock"
flock 9
# CMake cannot follow a checkout that has been moved.
grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$build/CMakeCache.txt" ||
  rm -rf "$build/CMakeCache.txt" "$build/CMakeFiles" "$build/build.ninja"

options=()
[ -e "$build/CMakeCache.txt" ] || ! command -v clang++-19 >/dev/null ||
  options+=(-DCMAKE_CXX_COMPILER=clang++-19)
[ "$level" = judge ] || options+=(-DJUDGE_DEVELOPMENT=ON)
if [ ! -e "$build/build.ninja" ] || [ ${#options[@]} != 0 ]; then
  cmake -S "$root" -B "$build" -G Ninja "${options[@]}" >"$build/configure.log" 2>&1 ||
    { cat "$build/configure.log" && name_the_needs; }
fi

# The stamp has the time at which the build began, so an edit made meanwhile is not missed.
printf '%s' "$root" >"$build/judge.stamp.new"
echo "Building the judge."
cmake --build "$build" --parallel "$(nproc)" --target "$([ "$level" = judge ] && echo judge || echo all)"
# Whatever fails here is done again, with its message, by the first command that needs it.
echo "Preparing the compiler and the problems."
for step in prepare "doctor --stop"; do
  # shellcheck disable=SC2086 # a step may be two words
  XDG_CACHE_HOME=$build/prepared "$build/bin/judge" $step --kit "$root" >"$build/prepare.log" 2>&1 || true
done
mv "$build/judge.stamp.new" "$build/judge.stamp"
