#!/bin/sh
# Redraws every picture in the docs from the markup printed beside it, and the tests' reference pictures.
set -eu
cd "$(dirname "$0")/.."
UPDATE_PICTURES=1 cargo test --test suite pictures
