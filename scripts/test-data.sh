# shellcheck shell=bash
# Sourced from the project's root. Names the optional public game files, if they lie beside it.
if [[ -z ${INAROW_TEST_DATA+set} && -d ../shared ]]; then
    export INAROW_TEST_DATA=$PWD/../shared
fi
