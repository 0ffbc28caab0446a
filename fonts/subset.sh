#!/bin/sh
# Makes Inter-Bold-subset.otf. Needs fontTools, and Inter Bold (Debian: fonts-inter).
# usage: fonts/subset.sh path/to/Inter-Bold.otf
set -eu
pyftsubset "$1" --output-file="$(dirname "$0")/Inter-Bold-subset.otf" \
    --unicodes='20-7E,A0-17F,386-3CE,3D1,3D5,3F5,400-45F,490-491,2013-2014,2018-201D,2020-2022,2026,2030,2032-2033,2070-208B,2190-2199,2205,2211-2212,221A,221E,2248,2260,2264-2265,2713,2717' \
    --layout-features='' --drop-tables+=GSUB,GPOS,GDEF --no-hinting --desubroutinize --name-IDs='0,1,2,5,13,14'
