#!/usr/bin/env bash
# Usage: film.sh PROGRAMS PICTURES
# Films the macro as it wins, for the README, and photographs the other theme for the manual.
# shellcheck disable=SC2016  # $1 in single quotes is the macro's.
set -euo pipefail
PATH="$(realpath "$1"):$PATH"
pictures=$(realpath "$2")
cd "$(dirname "$(readlink -f "$0")")/../examples/espacios"
frames=$(mktemp -d)
trap 'rm -rf "$frames"' EXIT
export XDG_DATA_HOME=$frames LC_ALL=C.UTF-8 LANGUAGE=

sindarin --private-desktop=hidden --launch 'espacios --deal 7 --theme cpc' -e '
  attach "Espacios"  wait 1  type "13" + newline  wait 0.5  screenshot($1)' "$pictures/espacios-cpc.png"
sindarin --private-desktop=hidden --launch 'espacios --deal 7 --theme modern' -e '
  move_window("Espacios", [0, 30, 800, 470])  wait 1  attach "Espacios"
  Number frame = 1000
  on every 200 msec { frame += 1  screenshot($1 + "/" + frame + ".png") }
  call "play.sdr"  wait 2  exit' "$frames"
convert -delay 16 "$frames"/1*.png \( +clone -set delay 300 \) +dither -colors 127 +map -layers optimize "$pictures/espacios.gif"
