#!/usr/bin/env bash
# Usage: debian13.sh COMMAND...
# Runs a command of this project's as root in a Debian 13 with GNOME and KWin, which is kept in root's cache.
# shellcheck disable=SC2016  # What is in single quotes is for apt, or for the inner shell.
set -euo pipefail
((EUID == 0)) || exec sudo "$0" "$@"
project=$(dirname "$(dirname "$(readlink -f "$0")")")
root=${XDG_CACHE_HOME:-$HOME/.cache}/sindarin/debian13
packages=(kwin-wayland kwin-common kwin-style-breeze libkscreen-bin qt6-wayland qt6-qpa-plugins libqt6widgets6
  libgl1-mesa-dri gnome-shell libglib2.0-bin pipewire wireplumber xwayland foot wl-clipboard dbus-daemon python3-gi-cairo
  gir1.2-gtk-3.0 xterm xfonts-base xkb-data x11-xkb-utils x11-xserver-utils xdotool xclip fonts-dejavu-core xvfb
  xserver-xephyr openbox libxcb-imdkit1 imagemagick procps)

# The mounts end with the command, so the folder is always safe to delete.
inside() {
  unshare --mount bash -ec '
    for folder in /proc /dev /sys "$2"; do
      mkdir -p "$1$folder"
      mount --rbind "$folder" "$1$folder"
    done
    exec chroot "$1" env --unset=TMPDIR --chdir "${@:2}"' - "$root" "$project" "$@"
}

if [[ ! -x $root/usr/sbin/policy-rc.d ]]; then
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
  mkdir -p "$root"
  unshare --mount debootstrap --variant=minbase trixie "$root" ${mirror:+"$mirror"} >/dev/null
  # No package may start a service.
  printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$root/usr/sbin/policy-rc.d"
fi
if [[ ! -f $root/packages || $(<"$root/packages") != "${packages[*]}" ]]; then
  inside apt-get update -qq
  inside DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    -o Dpkg::Options::=--force-unsafe-io "${packages[@]}" >/dev/null
  echo "${packages[*]}" >"$root/packages"
fi
inside "$@"
