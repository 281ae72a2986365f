# shellcheck shell=bash
# Sourced by the scripts: each need_* function finds a tool, or installs it in the user's cache.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
cache=${RETENUE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/retenue}

need_node_packages() {
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
}

# Runs a command with the wasm toolchain, whose builds are kept apart from the native ones.
with_wasm() {
  PATH=$cache/toolchain/bin:$cache/tools/bin:$PATH CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-target}/web "$@"
}
