#!/usr/bin/env bash
# Gradescope's own harness runs on the system's Python, so hwgen goes into an environment of its own.
set -euo pipefail
root="${AUTOGRADER_ROOT:-/autograder}"

if ! python3 -c 'import sys; sys.exit(sys.version_info < (3, 10))'; then
  echo "hwgen needs Python 3.10 or later: choose Ubuntu 22.04 or later as the base image." >&2
  exit 1
fi
# Ubuntu ships this part of Python as a package of its own.
if ! python3 -c 'import ensurepip' 2>/dev/null; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends python3-venv
fi

python3 -m venv --clear "$root/venv"
"$root/venv/bin/python" -m pip install --no-cache-dir --prefer-binary "$root"/source/hwgen-*.whl
# A broken installation should fail the build, and not the first student's upload.
"$root/venv/bin/python" -I -c 'import hwgen.exports.gradescope.run'
