# shellcheck shell=bash
# Grades and serves with the `judge` on PATH, from a folder of no importance.
set -euo pipefail
cd "$(mktemp -d)"
solution=/usr/share/judge/reference/pond-count/bfs.cpp

judge doctor
judge grade pond-count "$solution"
echo "#include \"$solution\"" > borrowed.cpp
{ judge grade pond-count borrowed.cpp || true; } | grep 'Compile error'

JUDGE_TOKEN=$(judge user add mei --json | sed -n 's/.*"token": "\([^"]*\)".*/\1/p')
export JUDGE_TOKEN
judge serve --listen 127.0.0.1:0 --json > served.json &
trap 'kill $!' EXIT
until grep -q '"url"' served.json; do kill -0 $! && sleep 0.1; done
url=$(sed -n 's/.*"url": *"\([^"]*\)".*/\1/p' served.json)
curl -fsSL "$url" | grep '<title>'
judge grade pond-count "$solution" --server "$url"
