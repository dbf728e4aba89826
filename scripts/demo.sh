#!/usr/bin/env bash
# Usage: demo.sh SINDARIN SCRIPT
# Runs the script against an xterm and shows what arrived. The X server is its own, so that no key can reach a window
# of the user's.
set -euo pipefail
sindarin=$1
script=$2

folder=$(mktemp -d)
started=()
trap 'kill "${started[@]}" 2>/dev/null; wait; rm -rf "$folder"' EXIT

await() {
  local tries
  for ((tries = 0; tries < 600; tries++)); do
    "$@" && return
    sleep 0.05
  done
  echo "Gave up waiting for: $*" >&2
  cat "$folder/log" >&2
  exit 1
}

has_lines() {
  [[ -f $1 ]] && (($(wc -l <"$1") >= $2))
}

terminal_is_showing() {
  [[ -f $folder/received && $("$sindarin" -e 'print color [200, 200]') == '[255,255,255]' ]]
}

Xvfb -noreset -nolisten tcp -displayfd 1 -screen 0 480x300x24 >"$folder/display" 2>"$folder/log" &
started+=($!)
await has_lines "$folder/display" 1
DISPLAY=:$(<"$folder/display")
export DISPLAY

(cd "$folder" && LC_ALL=C.UTF-8 exec xterm -u8 -bg white -fg black -geometry 80x24+0+0 -e sh -c 'exec cat >received' 2>>log) &
started+=($!)
await terminal_is_showing

printf '\n== The macro, %s\n' "$script"
cat "$script"
"$sindarin" run --trace "$folder/trace" "$script"
printf '\n== What it did on the X server %s, in milliseconds\n' "$DISPLAY"
cat "$folder/trace"

await has_lines "$folder/received" "$(grep -c 'keydown enter' "$folder/trace")"
printf '\n== What the xterm received\n'
cat "$folder/received"
