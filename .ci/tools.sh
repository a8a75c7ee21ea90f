# Sourced by .ci/run. The other scripts fetch emulators, linters and Rust's libraries themselves.

has() { command -v "$1" >/dev/null; }

# Puts a Rust toolchain from conda-forge into target/tools, and prints its bin folder.
fetch_rust() {
    local prefix="$PWD/target/tools/rust-$1"
    [ -x "$prefix/bin/cargo" ] || micromamba create -yq -p "$prefix" -c conda-forge "rust=$1" >&2
    echo "$prefix/bin"
}

install_tools() {
    local missing=() need
    for need in gcc:gcc g++:g++ git:git readelf:binutils python3:python3 clang:clang \
        parallel:parallel node:nodejs npm:npm chromium:chromium simavr:simavr \
        firefox-esr:firefox-esr shellcheck:shellcheck zsh:zsh arm-none-eabi-gcc:gcc-arm-none-eabi \
        javac:default-jdk-headless avr-gcc:gcc-avr riscv64-unknown-elf-gcc:gcc-riscv64-unknown-elf; do
        has "${need%:*}" || missing+=("${need#*:}")
    done
    [ -e /usr/lib/avr/include/avr/pgmspace.h ] || missing+=(avr-libc)
    python3 -c 'import ensurepip' 2>/dev/null || missing+=(python3-venv)
    if [ ${#missing[@]} -gt 0 ]; then
        local as_root=(env DEBIAN_FRONTEND=noninteractive)
        [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
        "${as_root[@]}" apt-get update -qq
        "${as_root[@]}" apt-get install -yqq --no-remove --no-install-recommends "${missing[@]}"
    fi
    if ! { cargo clippy --version && cargo fmt --version; }; then
        rustup component add clippy rustfmt || PATH="$(fetch_rust 1.95.0):$PATH"
    fi
    # The programs for judges are built with a compiler as old as theirs.
    if has micromamba && [ "$(uname -m)" = x86_64 ]; then
        QUEENTAB_OLD_RUSTC="$(fetch_rust 1.36)/rustc"
        export QUEENTAB_OLD_RUSTC
    fi
}

# The rust-version in Cargo.toml is true. This is the one `cargo check`: clippy covers today's Rust.
check_oldest_rust() {
    local oldest check=(check --locked --workspace --all-features --target-dir target/oldest)
    oldest=$(sed -n 's/^rust-version = "\([0-9.]*\)".*/\1/p' Cargo.toml)
    if has micromamba; then
        local bin
        bin=$(fetch_rust "$oldest")
        RUSTC="$bin/rustc" "$bin/cargo" "${check[@]}"
    else
        rustup toolchain install --profile minimal "$oldest"
        cargo "+$oldest" "${check[@]}"
    fi
}
