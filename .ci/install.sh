# shellcheck shell=bash
# Sourced by the scripts beside it.

# need PROGRAM [PACKAGE]: puts the program on the PATH, from conda-forge if it is missing.
need() {
  local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/lastone-ci/$1
  PATH=$PATH:$prefix/bin
  command -v "$1" >/dev/null || micromamba create -q -y -p "$prefix" -c conda-forge "${2:-$1}"
}
