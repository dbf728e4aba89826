#!/usr/bin/env bash
# Usage: vscode_extension.sh check | package FOLDER
# Lints, type-checks and tests the extension for VS Code, or makes its .vsix in that folder.
set -euo pipefail
extension=$(dirname "$(readlink -f "$0")")/../editors/vscode
# shellcheck source=scripts/npm_packages.bash
source "$(dirname "$(readlink -f "$0")")/npm_packages.bash"

case "$#:${1:-}" in
  1:check)
    enter_npm_folder "$extension"
    eslint --max-warnings 0 .
    tsc --checkJs
    node --test test/*.test.js
    ;;
  2:package)
    mkdir -p "$2"
    folder=$(realpath "$2")
    enter_npm_folder "$extension"
    # Apart from the others, since it has twice their dependencies and a check needs none of it.
    npm exec --yes --loglevel=error -- @vscode/vsce@3.9.2 package --allow-missing-repository --follow-symlinks --out "$folder"
    ;;
  *)
    echo "Usage: $0 check | package FOLDER" >&2
    exit 2
    ;;
esac
