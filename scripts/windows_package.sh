#!/usr/bin/env bash
# Usage: windows_package.sh BUILD PACKAGES TESSERACT [QT]
# Packs a Windows build with the examples, the manual and every licence. With Qt's folder it makes the zip, the installer
# and the sources that the LGPL asks for. Without it, it makes a zip of the command line alone.
set -euo pipefail
build=$(realpath "$1")
mkdir -p "$2"
packages=$(realpath "$2")
tesseract=$3
qt=${4:-}
cd "$(dirname "$(readlink -f "$0")")/.."

version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
name=sindarin-$version
top=$build/zip/$name

# Takes Debian's packages.
add_licences_of() {
  local package
  for package in "$@"; do cp "/usr/share/doc/$package/copyright" "$top/licences/${package%-dev}.txt"; done
}

add_command_line() {
  local source
  cp "$build"/bin/{sindarin,sdr-watchdog}.exe README.md CHANGELOG.md ARCHITECTURE.md CONTRIBUTING.md "$top"
  cp LICENSE "$top/LICENSE.txt"
  cp -r docs examples "$top"
  find "$top" \( -name '*.state' -o -name 'learned-*.png' \) -delete
  install -D -t "$top/tesseract" "$tesseract/bin/tesseract.dll"
  install -D -m 644 -t "$top/tesseract/tessdata" /usr/share/tesseract-ocr/5/tessdata/{eng,spa}.traineddata

  cp packaging/windows/licences.txt "$top/licences/README.txt"
  for source in utf8proc libcsv libpng1.6 sqlite3 minizip re2; do
    cp "$build/sources/$source/debian/copyright" "$top/licences/$source.txt"
  done
  cp "$tesseract"/licences/* "$top/licences"
  add_licences_of libfmt-dev nlohmann-json3-dev libxsimd-dev libz-mingw-w64-dev mingw-w64-common gcc-mingw-w64-base \
    tesseract-ocr-eng tesseract-ocr-spa
  # The LGPL asks for the library's source as well.
  install -D -m 644 -t "$top/licences/libcsv-source" "$build"/sources/libcsv/{libcsv.c,csv.h}
  cat "$build/sources/fetched" "$tesseract/versions" >"$top/licences/versions.txt"
}

add_windowed_programs() {
  cp "$build"/bin/{sindarin-studio.exe,sdr-launcher.exe,espacios.exe,espacios.com} "$qt"/bin/Qt6{Core,Gui,Widgets}.dll \
    packaging/windows/qt.conf "$top"
  install -D -t "$top/plugins/platforms" "$qt/plugins/platforms/qwindows.dll"
  install -D -m 644 -t "$top/translations" /usr/share/qt6/translations/qtbase_es.qm
  cp "$qt"/licences/* "$top/licences"
  add_licences_of qt6-translations-l10n nsis-common
  cat "$qt/versions" >>"$top/licences/versions.txt"
}

# Debian's files refer to these instead of holding them.
add_common_licences() {
  local licence
  for licence in $(grep -rhoP 'common-licenses/\K[\w.-]*\w' "$top/licences" | sort -u) GPL-3 LGPL-2.1 LGPL-3; do
    [[ ! -f /usr/share/common-licenses/$licence ]] || cp "/usr/share/common-licenses/$licence" "$top/licences/$licence.txt"
  done
}

# Its form is in docs/internals.md. All get one time, by which the installer knows a file that the user has changed.
list_files() (
  cd "$top"
  texts=(-path './examples/*' -o -path './docs/*' -o -path './licences/*' -o -name '*.md' -o -name LICENSE.txt)
  {
    find . -type f ! \( "${texts[@]}" \) -printf 'P %P\n' | sort
    find . -type f \( "${texts[@]}" \) -printf 'T %P\n' | sort
    find . -mindepth 1 -depth -type d -printf 'D %P\n'
  } | sed 's|/|\\|g' >../sindarin-files.txt
  mv ../sindarin-files.txt .
  # Some disks keep only even seconds.
  find . -type f -exec touch --date "@$(($(date +%s) / 2 * 2))" {} +
)

make_installer() {
  rsvg-convert packaging/windows/welcome.svg | convert - -alpha off "BMP3:$build/zip/welcome.bmp"
  makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION="$version" -DFILES="$top" -DICON="$build/icons/sindarin-studio.ico" \
    -DPICTURE="$build/zip/welcome.bmp" -DKILOBYTES="$(du -sk --apparent-size "$top" | cut -f 1)" \
    -DOUTPUT="$packages/$name-setup.exe" packaging/windows/installer.nsi
}

make_sources() {
  local archive=$packages/$name-windows-sources.tar
  git ls-files --cached --others --exclude-standard |
    tar -cf "$archive" --owner=0 --group=0 --transform "s|^|$name/|S" --ignore-failed-read --files-from -
  tar -rf "$archive" --owner=0 --group=0 -C "$qt" --transform 's|^sources|qt|' sources
  tar -rf "$archive" --owner=0 --group=0 -C "$build/sources" libcsv
}

zip=$packages/$name-windows.zip
[[ -n $qt ]] || zip=$packages/$name-windows-cli.zip
rm -rf "$build/zip" "$zip"
mkdir -p "$top/licences"
add_command_line
[[ -z $qt ]] || add_windowed_programs
add_common_licences
list_files
(cd "$build/zip" && zip -q -r -X "$zip" "$name")
echo "The zip is $2/${zip##*/}"
[[ -n $qt ]] || exit 0
make_installer
make_sources
echo "The installer is $2/$name-setup.exe. Offer $name-windows-sources.tar wherever you offer it or the zip."
