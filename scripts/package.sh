#!/usr/bin/env bash
# Usage: package.sh PACKAGES
# Builds the last commit from a clone with plain CMake, and makes the .deb. With the clone gone, it then checks both the
# CMake install and the package's files in temporary folders. Nothing is installed on this system.
# shellcheck disable=SC2016  # $1 in single quotes is a macro's.
set -euo pipefail
mkdir -p "$1"
packages=$(realpath "$1")
project=$(realpath "$(dirname "$(readlink -f "$0")")/..")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

git clone -q "file://$project" clone
# With paths relative to the clone, the compiler's cache serves the next run too.
export CMAKE_GENERATOR=Ninja CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$work
cmake -S clone -B clone/build --log-level=WARNING
cmake --build clone/build
cmake --install clone/build --prefix "$work/installed" >/dev/null
cpack --config clone/build/CPackConfig.cmake -B "$work/packed" >/dev/null
rm -rf clone
dpkg-deb --extract packed/*.deb unpacked

check() (
  local prefix=$1 program
  local examples=$prefix/share/doc/sindarin/examples
  HOME=$(mktemp -d -p "$work")
  cd "$HOME"
  unset DISPLAY WAYLAND_DISPLAY LANGUAGE XDG_DATA_HOME XDG_CONFIG_HOME
  export HOME PATH=$prefix/bin:$PATH LC_ALL=C.UTF-8
  set -x

  sindarin test "$examples" >/dev/null
  [[ $(sindarin --private-desktop --launch 'espacios --deal 7' "$examples/espacios/play.sdr") == Won* ]]

  # As a file manager would open it. It must run at F5, and not before.
  echo 'write_file("ran", "")' >'my macro.sdr'
  program=$(sed -n 's/^Exec=\(.*\) %F$/\1/p' "$prefix/share/applications/sindarin-studio.desktop")
  sindarin --private-desktop --launch "$program 'my macro.sdr'" -e '
    wait until window_exists("my macro.sdr") timeout 1 min
    wait 5 sec
    if file_exists("ran") fail "opening the script ran it"
    key '"'F5'"'
    wait until file_exists("ran") timeout 1 min'

  # The same for a bundle, which opens in the panel, and for a program.
  sindarin export 'my macro.sdr' -o 'given away.sdz' >/dev/null
  sindarin export 'my macro.sdr' -o 'given away' >/dev/null
  rm 'my macro.sdr'
  program=$(sed -n 's/^Exec=\(.*\) %f$/\1/p' "$prefix/share/applications/sindarin-panel.desktop")
  for program in "$program 'given away.sdz'" "'./given away'"; do
    rm ran
    sindarin --private-desktop --launch "$program" -e '
      wait until window_exists("given away") timeout 1 min
      wait 5 sec
      if file_exists("ran") fail "opening the panel ran the macro"
      key '"'F5'"'
      wait until file_exists("ran") timeout 1 min'
  done

  desktop-file-validate "$prefix"/share/applications/*.desktop
  cp -r "$prefix/share/mime" mime
  update-mime-database mime 2>/dev/null
  grep -q 'text/x-sindarin:\*.sdr' mime/globs2
  grep -q 'application/x-sindarin-bundle:\*.sdz' mime/globs2
  for program in sindarin sindarin-studio espacios; do
    [[ $(man -M "$prefix/share/man" "$program") == *NAME*"$program"* ]]
    [[ $(man -l "$prefix/share/man/es/man1/$program.1.gz") == *NOMBRE*"$program"* ]]
  done
  # shellcheck source=packaging/completion.bash
  source "$prefix/share/bash-completion/completions/sindarin"
  COMP_CWORD=1 _sindarin_complete sindarin --dry sindarin
  [[ ${COMPREPLY[*]} == --dry-run ]]
)

for prefix in installed unpacked/usr; do
  trap 'echo "The check of $prefix failed:" >&2; tail -n 20 "$work/log" >&2; rm -rf "$work"' EXIT
  check "$work/$prefix" >"$work/log" 2>&1
done
trap 'rm -rf "$work"' EXIT
cp packed/*.deb "$packages"
echo "Both installs work. To install the package: sudo apt install $packages/$(basename packed/*.deb)"
