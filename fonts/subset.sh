#!/bin/sh
# Makes Inter-Bold-subset.otf. Needs fontTools, and Inter Bold (Debian: fonts-inter).
# usage: fonts/subset.sh path/to/Inter-Bold.otf
set -eu
pyftsubset "$1" --output-file="$(dirname "$0")/Inter-Bold-subset.otf" \
    --unicodes='20-7E,A1-17F,391-3C9,400-45F,490-491,2013-2014,2018-201D,2026,2190-2199' \
    --layout-features='' --drop-tables+=GSUB,GPOS,GDEF --no-hinting --desubroutinize --name-IDs='0,1,2,5,13,14'
