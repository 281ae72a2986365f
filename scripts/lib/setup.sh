# shellcheck shell=bash
# Sourced by the scripts. Each need_* function uses the tool that is there, or else installs it:
# in the user's cache where it can, and always saying so.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
cache=${RETENUE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/retenue}
PATH=$cache/tools/bin:$PATH:$HOME/.cargo/bin
wasm_target=wasm32-unknown-unknown
# The nearest version to rust-version in Cargo.toml whose wasm32 library conda-forge has.
conda_rust=1.96.0

has() { command -v "$1" >/dev/null; }
say() { echo "setup: $*" >&2; }
fail() { say "$@" && exit 1; }

# from_conda FOLDER PACKAGE...
from_conda() {
  local conda
  conda=$(command -v micromamba || command -v mamba || command -v conda) || return
  say "installing ${*:2} from conda-forge in $cache/$1"
  "$conda" create --yes --quiet --prefix "$cache/$1" --channel conda-forge "${@:2}" >&2
}

# need_program PROGRAM CONDA_PACKAGE
need_program() {
  has "$1" && return
  [ -x "$cache/$1/bin/$1" ] || from_conda "$1" "$2" || return
  PATH=$PATH:$cache/$1/bin
}

# from_apt PACKAGE: only where it needs no password.
from_apt() {
  local apt=(apt-get)
  has apt-get || return
  [ "$(id -u)" = 0 ] || apt=(sudo -n apt-get)
  say "installing $1 with apt"
  "${apt[@]}" update -qq >&2 && "${apt[@]}" install -y -qq "$1" >&2
}

need_rust() {
  has cargo || fail "Rust is missing: install it from https://rustup.rs"
}

need_node_packages() {
  need_program node nodejs || fail "Node.js is missing: install version 20 or later from https://nodejs.org"
  [ package-lock.json -nt node_modules/.package-lock.json ] || return 0
  say "installing the Node packages in node_modules"
  npm ci --no-audit --no-fund >&2
}

has_wasm_target() {
  has rustc && [ -d "$(rustc --print target-libdir --target $wasm_target)" ]
}

need_wasm_target() {
  has_wasm_target && return
  if [ ! -x "$cache/toolchain/bin/rustc" ]; then
    has rustup && say "adding $wasm_target with rustup" && rustup target add $wasm_target && return
    from_conda toolchain "rust=$conda_rust" "rust-std-$wasm_target=$conda_rust" trunk binaryen ||
      fail "Rust cannot build for $wasm_target: install it from https://rustup.rs"
  fi
  PATH=$cache/toolchain/bin:$PATH
}

need_page_tools() {
  need_node_packages
  need_wasm_target
  local version
  version=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)
  if ! need_program trunk trunk; then
    say "building Trunk in $cache/tools, which takes a few minutes"
    cargo install trunk --locked --root "$cache/tools"
  fi
  need_program wasm-opt binaryen || {
    say "installing Binaryen from npm in $cache/tools"
    npm install --global --prefix "$cache/tools" binaryen >&2
  }
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
    say "building wasm-bindgen $version in $cache/tools, which takes a minute"
    cargo install wasm-bindgen-cli --version "$version" --no-default-features --debug \
      --bin wasm-bindgen --root "$cache/tools" --force
  fi
}

# Runs a command with a Rust that builds wasm. That may not be the native one, so its builds are
# kept apart, and neither evicts the other's.
with_wasm() (
  need_wasm_target
  CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-target}/web "$@"
)

need_chromium() {
  need_node_packages
  node --input-type=module -e 'process.exit((await import("./scripts/lib/chromium.js")).isInstalled ? 0 : 1)' && return
  # Ubuntu's package only installs a snap.
  { grep -qs '^ID=debian' /etc/os-release && from_apt chromium-headless-shell; } || npx playwright install chromium
}

has_firefox() { has firefox || has firefox-esr; }

need_shellcheck() {
  need_program shellcheck shellcheck || from_apt shellcheck || fail "ShellCheck is missing: see https://www.shellcheck.net"
}

need_python_linters() {
  if [ ! -x "$cache/linters/bin/mypy" ]; then
    say "installing Ruff and mypy in $cache/linters"
    python3 -m venv "$cache/linters"
    "$cache/linters/bin/pip" install --quiet ruff mypy
  fi
  PATH=$PATH:$cache/linters/bin
}
