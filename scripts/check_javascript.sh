#!/bin/sh
# Lints the JavaScript and checks its JSDoc types. The page itself needs no build step.
set -eu
cd "$(dirname "$0")/.."
[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --silent --no-audit --no-fund
files=$(git ls-files --cached --others --exclude-standard '*.js' | grep -vxFf scripts/unchecked_javascript.txt)
unmarked=$(grep -Lx '// @ts-check' $files || true)
[ -z "$unmarked" ] || { echo "Begin these files with // @ts-check:" $unmarked >&2; exit 1; }
npx oxlint --deny-warnings $files
npx tsc
python scripts/check_browsers.py
