#!/usr/bin/env bash
# Usage: windows_sources.sh FOLDER
# Fetches Debian's sources of the small libraries that it has no MinGW build of.
set -euo pipefail
# shellcheck source=scripts/debian_source.bash
source "$(dirname "$(readlink -f "$0")")/debian_source.bash"
mkdir -p "$1"
cd "$1"
libraries=(utf8proc libcsv libpng1.6 sqlite3 minizip re2)
[[ ! -f fetched || $(cut -d " " -f 1 fetched | xargs) != "${libraries[*]}" ]] || exit 0

mkdir -p apt include
open_source_archive apt
for library in "${libraries[@]}"; do fetch_source "$library" apt "$library"; done | tee versions
cp libpng1.6/scripts/pnglibconf.h.prebuilt libpng1.6/pnglibconf.h
mkdir -p sqlite3/amalgamation
make -s -C sqlite3/amalgamation -f ../Makefile.linux-gcc TOP=.. BCC='gcc -w' sqlite3.c >/dev/null
# Debian leaves out the tables that are generated.
perl re2/re2/make_perl_groups.pl >re2/re2/perl_groups.cc
for table in casefold groups; do python3 "re2/re2/make_unicode_$table.py" >"re2/re2/unicode_$table.cc"; done
ln -sf /usr/include/{fmt,nlohmann,xsimd} include/
rm -rf apt
mv versions fetched
