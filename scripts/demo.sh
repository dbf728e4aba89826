#!/usr/bin/env bash
# Usage: demo.sh SINDARIN SCRIPT
# Runs the script against an xterm and shows what arrived. The xterm is on a private desktop, so that no key can reach
# a window of the user's.
set -euo pipefail
sindarin=$(realpath "$1")
script=$(realpath "$2")

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

mode=hidden
if "$sindarin" doctor >/dev/null; then mode=window; fi

printf '\n== The macro, %s\n' "$2"
cat "$script"
"$sindarin" run --private-desktop="$mode" --trace trace \
  --launch "env LC_ALL=C.UTF-8 xterm -u8 -e sh -c 'exec cat >received'" "$script"
printf '\n== What it did on a real X server, in milliseconds\n'
cat trace

all_arrived() {
  [[ -f received ]] && (($(wc -l <received) >= $(grep -c 'keydown enter' trace)))
}
for ((tries = 0; tries < 100; tries++)); do all_arrived || sleep 0.1; done
printf '\n== What the xterm received\n'
cat received
all_arrived
[[ $mode == hidden ]] || printf '\nClose the window called Sindarin when you have seen it.\n'
