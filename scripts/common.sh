# shellcheck shell=bash
# Shared by the other scripts. It prints only to standard error, which leaves standard output to
# `judge`.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build

# Debian's names, in scripts/packages/NAME.txt for each NAME given.
install_packages() {
  local list wanted=() missing installed as_root=()
  for list in "$@"; do
    mapfile -t -O "${#wanted[@]}" wanted < "$root/scripts/packages/$list.txt"
  done
  if ! command -v dpkg-query > /dev/null; then
    echo "This is not Debian or Ubuntu, so install these yourself: ${wanted[*]}" >&2
    return
  fi
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "${wanted[@]}" 2> /dev/null |
    sed -n 's/^installed //p' || true)
  mapfile -t missing < <(printf '%s\n' "${wanted[@]}" | grep -vxF "$installed")
  ((${#missing[@]} > 0)) || return 0
  echo "Installing with apt-get: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  # One unreachable source need not stop us; if it matters, the install says so.
  "${as_root[@]}" apt-get update -qq >&2 < /dev/null || true
  if ! "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq \
    --no-install-recommends "${missing[@]}" > /dev/null < /dev/null; then
    echo "Could not install them. Install them as root, and run this again." >&2
    exit 3
  fi
}

# NAME LEAST COMMAND..., where the command prints the version. Debian's own are too old to install.
require_version() {
  local found
  found=$("${@:3}" 2> /dev/null | grep -m1 -oE '[0-9]+(\.[0-9]+)+' || true)
  printf '%s\n' "$2" "$found" | sort --version-sort --check=quiet && return
  echo "judge needs $1 $2 or later, but \`$3\` on PATH is ${found:-missing}." \
    "docs/installing.md says where to get it." >&2
  exit 3
}

# For the browser tests and the checkers of the pages' scripts.
install_node_modules() {
  local folder=$root/tests/browser
  require_version Node.js 26 node --version
  [[ $folder/node_modules/.package-lock.json -nt $folder/package-lock.json ]] ||
    npm ci --prefix "$folder" --ignore-scripts --no-audit --no-fund --loglevel=error >&2
}

configure() {
  require_version GCC 16 g++ -dumpfullversion
  require_version CMake 4.4 cmake --version
  CC=gcc CXX=g++ cmake -S "$root" -B "$build" -G Ninja --log-level=WARNING "$@" > /dev/null || exit 3
}

# Silent when there is nothing to do. The lock lets several scripts start at once.
build_target() {
  mkdir -p "$build"
  (
    flock 9
    [[ -f $build/build.ninja ]] || configure
    [[ -x $build/judge ]] || echo "Building judge, which takes a few minutes the first time." >&2
    if ! ninja -C "$build" -j "$(nproc)" "$1" > "$build/build.log" 2>&1; then
      cat "$build/build.log" >&2
      exit 3
    fi
  ) 9> "$build/build.lock" < /dev/null
}

build_test() {
  install_packages build test
  grep -qs 'JUDGE_TESTS:BOOL=ON' "$build/CMakeCache.txt" || configure -DJUDGE_TESTS=ON
  build_target "$1"
}

# Tests that CI leaves out: PROGRAM FILTER [ARGUMENT...]
run_long_tests() {
  build_test "$1"
  "$build/tests/$1" --gtest_also_run_disabled_tests --gtest_filter="$2" "${@:3}"
}
