# shellcheck shell=bash
# Sourced by the other scripts: installs what is missing under $TOOLS. Only browsers need root.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
TOOLS=${TAKEBACK_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/takeback}
WASM=wasm32-unknown-unknown
RUST_VERSION=1.96.0
OLDEST_RUST_MINOR=90
TRUNK_VERSION=0.21.14
NOSTR_RELAY_VERSION=1.14
BINDGEN_RELEASES=${TAKEBACK_BINDGEN_RELEASES:-https://github.com/rustwasm/wasm-bindgen/releases/download}
DOWNLOAD_SECONDS=90
PATH_LINE="export PATH=\"$TOOLS/bin:$TOOLS/conda/bin:\$PATH\""
export PATH="$TOOLS/bin:$TOOLS/conda/bin:$PATH"
mkdir -p "$TOOLS/bin"

say() { printf '\033[1m==> %s\033[0m\n' "$*" >&2; }
fail() { say "$*"; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }

# Stock macOS has no `timeout`.
within_seconds() {
  local seconds=$1 job waited=0
  shift
  "$@" &
  job=$!
  while kill -0 "$job" 2>/dev/null; do
    [ "$((waited += 1))" -le "$seconds" ] || kill "$job"
    sleep 1
  done
  wait "$job"
}

need_micromamba() {
  has micromamba && return
  local platform
  case "$(uname -sm)" in
    "Linux x86_64") platform=linux-64 ;;
    "Linux aarch64") platform=linux-aarch64 ;;
    "Darwin x86_64") platform=osx-64 ;;
    "Darwin arm64") platform=osx-arm64 ;;
    *) return 1 ;;
  esac
  say "Downloading micromamba"
  curl -fL --connect-timeout 10 -o "$TOOLS/micromamba.part" \
    "https://github.com/mamba-org/micromamba-releases/releases/latest/download/micromamba-$platform" || return 1
  chmod +x "$TOOLS/micromamba.part"
  mv "$TOOLS/micromamba.part" "$TOOLS/bin/micromamba"
}

# usage: from_conda_forge FOLDER PACKAGE...
from_conda_forge() {
  local prefix=$TOOLS/$1 verb=create
  shift
  need_micromamba || return 1
  [ -d "$prefix/conda-meta" ] && verb=install
  say "Installing $* from conda-forge"
  micromamba "$verb" --yes --root-prefix "$TOOLS/mamba" --prefix "$prefix" --override-channels -c conda-forge "$@" >&2 || return 1
  hash -r
}

from_cargo() {
  say "Building $* (a few minutes, once)"
  # Out of the checkout, whose Cargo settings are not meant for the tools.
  (cd "$TOOLS" && CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install --force --root "$TOOLS" "$@")
}

rust_is_recent() {
  local minor
  minor=$(rustc --version 2>/dev/null | cut -d. -f2)
  [ "${minor:-0}" -ge "$OLDEST_RUST_MINOR" ]
}

rust_builds_wasm() { rust_is_recent && [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM" ]; }

need_rust() {
  rust_builds_wasm && return
  if has rustup && rust_is_recent; then
    say "Asking rustup for $WASM (for 45 seconds at most)"
    # rustup hangs, rather than fails, where its server is out of reach.
    within_seconds 45 rustup target add "$WASM" && rust_builds_wasm && return
  fi
  from_conda_forge conda "rust=$RUST_VERSION" "rust-std-$WASM=$RUST_VERSION" ||
    fail "Rust 1.$OLDEST_RUST_MINOR or later with the $WASM target could not be installed. Install rustup or micromamba, then run this again."
}

# usage: download_bindgen VERSION
# It is the archive that Trunk would fetch. Trunk sets no time limit, and has no second way.
download_bindgen() {
  local platform
  case "$(uname -sm)" in
    "Linux x86_64") platform=x86_64-unknown-linux-musl ;;
    "Linux aarch64") platform=aarch64-unknown-linux-gnu ;;
    "Darwin x86_64") platform=x86_64-apple-darwin ;;
    "Darwin arm64") platform=aarch64-apple-darwin ;;
    *) return 1 ;;
  esac
  local name=wasm-bindgen-$1-$platform archive=$TOOLS/wasm-bindgen.tar.gz status=0
  say "Downloading wasm-bindgen $1 (for $DOWNLOAD_SECONDS seconds at most)"
  # A connection that stalls is given up sooner.
  curl -fL --progress-bar --connect-timeout 10 --speed-limit 1000 --speed-time 10 --max-time "$DOWNLOAD_SECONDS" \
    -o "$archive" "$BINDGEN_RELEASES/$1/$name.tar.gz" &&
    tar -xzf "$archive" -C "$TOOLS/bin" --strip-components 1 "$name/wasm-bindgen" || status=1
  rm -f "$archive"
  hash -r
  return "$status"
}

bindgen_is() { [ "$(wasm-bindgen --version 2>/dev/null | cut -d' ' -f2)" = "$1" ]; }

need_bindgen() {
  # The program must match the library exactly.
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' "$ROOT/Cargo.lock")
  bindgen_is "$version" && return
  download_bindgen "$version" && bindgen_is "$version" && return
  say "No working wasm-bindgen could be downloaded, so it is compiled instead"
  from_cargo --bin wasm-bindgen "wasm-bindgen-cli@$version"
}

need_build_tools() {
  need_rust
  trunk --version 2>/dev/null | grep -q '^trunk 0\.21\.' ||
    from_conda_forge conda "trunk=$TRUNK_VERSION" || from_cargo --locked "trunk@$TRUNK_VERSION"
  has wasm-opt || from_conda_forge conda binaryen || from_cargo wasm-opt
  need_bindgen
  say "The tools are ready. To use trunk and cargo in another shell, run:"
  printf '    %s\n' "$PATH_LINE" >&2
}

need_node() {
  [ "$(node --version 2>/dev/null | tr -d v | cut -d. -f1)" -ge 20 ] 2>/dev/null && has npm ||
    from_conda_forge conda nodejs || fail "The browser tests need Node.js 20 or later, which could not be installed."
  local packages=$TOOLS/node
  if ! cmp -s "$ROOT/package-lock.json" "$packages/installed-lock.json"; then
    say "Installing the browser tests' packages"
    mkdir -p "$packages"
    cp "$ROOT/package.json" "$ROOT/package-lock.json" "$packages"
    (cd "$packages" && npm ci --no-audit --no-fund && cp package-lock.json installed-lock.json)
  fi
  [ -e "$ROOT/node_modules" ] || ln -sfn "$packages/node_modules" "$ROOT/node_modules"
}

# usage: from_debian PACKAGE...
# Only for root, as in a container: the scripts never ask for a password.
from_debian() {
  [ "$(id -u)" = 0 ] && has apt-get || return 1
  say "Installing $* from Debian"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >&2
}

need_chromium() {
  if [ -n "${CHROMIUM:-}" ] || has chromium || has chromium-browser || has google-chrome; then return; fi
  from_debian chromium && return
  say "Installing Playwright's Chromium"
  within_seconds 600 "$ROOT/node_modules/.bin/playwright" install chromium ||
    fail "Chromium could not be installed. Install it, or set CHROMIUM to its path, then run this again."
}

# Without these the layout test would measure empty boxes in place of Chinese, Japanese and Korean.
need_fonts() {
  ! has fc-list || [ -n "$(fc-list :lang=ko)" ] || from_debian fonts-noto-cjk || say "No font has Chinese, Japanese and Korean."
}

# A relay that others have written, and what makes the certificate of a wss: one.
need_relays() {
  has openssl || from_debian openssl || from_conda_forge conda openssl || fail "openssl could not be installed."
  has nostr-relay && return
  say "Installing nostr-relay $NOSTR_RELAY_VERSION"
  python3 -m venv "$TOOLS/python" || { rm -rf "$TOOLS/python"; from_conda_forge python python=3.11 pip; } ||
    fail "The tests of live play need Python 3, which could not be installed."
  "$TOOLS/python/bin/python" -m pip install --quiet "nostr-relay==$NOSTR_RELAY_VERSION" "sqlalchemy[asyncio]"
  ln -sf "$TOOLS/python/bin/nostr-relay" "$TOOLS/bin"
}

# These two tell whether the browser and its driver are there, or could be installed.
get_firefox() {
  has firefox || from_debian firefox-esr || return 1
  has geckodriver || from_conda_forge conda geckodriver
}

get_webkit() {
  { has WebKitWebDriver && has xvfb-run && has xauth; } || from_debian webkit2gtk-driver xvfb xauth
}

need_linters() {
  cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1 ||
    within_seconds 120 rustup component add clippy rustfmt || fail "clippy and rustfmt could not be installed."
  has shellcheck || from_conda_forge conda shellcheck || fail "shellcheck could not be installed."
  has actionlint || from_conda_forge conda actionlint || fail "actionlint could not be installed."
}
