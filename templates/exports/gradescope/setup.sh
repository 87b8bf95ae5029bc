#!/usr/bin/env bash
# Gradescope's own harness runs on the system's Python, so hwgen goes into an environment of its own.
set -euo pipefail
root="${AUTOGRADER_ROOT:-/autograder}"

# Ubuntu ships this part of Python as a package of its own.
if ! python3 -c 'import ensurepip' 2>/dev/null; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends python3-venv
fi

# The base image's Python is older than hwgen needs. uv finds Python {{ python }}, or else downloads it.
python3 -m venv --clear "$root/uv"
"$root/uv/bin/python" -m pip install --no-cache-dir uv
UV_PYTHON_INSTALL_DIR="$root/python" "$root/uv/bin/uv" venv --clear --python {{ python }} "$root/venv"
"$root/venv/bin/python" -m ensurepip
"$root/venv/bin/python" -m pip install --no-cache-dir --prefer-binary "$root"/source/hwgen-*.whl
# A broken installation should fail the build, and not the first student's upload.
"$root/venv/bin/python" -I -c 'import hwgen.exports.gradescope.run'
