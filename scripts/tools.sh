# Installs the tools that the checks need, where they are missing. Sourced by scripts/test.

has() { command -v "$1" >/dev/null; }

debian_install() {
  has apt-get || return 1
  local sudo=
  [ "$(id -u)" = 0 ] || sudo=sudo
  $sudo apt-get update -qq &&
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

ensure_rust_tools() {
  cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
  cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
}

node_is_recent() { has node && [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ]; }

ensure_node() {
  has npm || debian_install npm || ! has brew || brew install node
  if ! node_is_recent && has npm; then
    npm install --no-audit --no-fund --prefix target/node node@22
    PATH="$PWD/target/node/node_modules/.bin:$PATH"
  fi
  node_is_recent || { echo "The browser tests need Node.js 20 or later: install it." >&2; exit 1; }
}

# e2e/support/chromium.js decides which browser counts.
has_chromium() {
  node -e 'import("./e2e/support/chromium.js").then((found) => process.exit(found.chromiumPath ? 0 : 1))'
}

ensure_chromium() {
  has_chromium && return
  # Ubuntu's package is only a pointer to a snap.
  if grep -qs '^ID=debian' /etc/os-release; then
    debian_install fonts-liberation chromium-headless-shell || debian_install fonts-liberation chromium
  else
    npx playwright install --with-deps --only-shell chromium
  fi
}
