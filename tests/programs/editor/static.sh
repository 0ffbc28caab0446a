#!/usr/bin/env bash
# Runs the tests beside this file against the static editor, from a plain file server.
# usage: static.sh FOLDER, from where playwright-core is. FOLDER is the npm package, which has the folder `editor`.
set -euo pipefail

coproc server { exec python3 -u -m http.server 0 --bind 127.0.0.1 --directory "$1" 2>/dev/null; }
trap 'kill "$server_PID"' EXIT
read -r greeting <&"${server[0]}"
[[ $greeting =~ http://[0-9.:]+/ ]]

export EDITOR_PAGE=${BASH_REMATCH[0]}editor/ EDITOR_SERVICE=no
export CHROMIUM=${CHROMIUM:-$(command -v chromium)} SCREENSHOTS=${SCREENSHOTS:-${TMPDIR:-/tmp}}
node --test --test-concurrency=2 --test-reporter=spec "$(dirname "$0")"/*.test.mjs
