name: Prepare
description: Installs Rust and the headers that the game needs, and restores earlier builds.

runs:
  using: composite
  steps:
    # The oldest Rust that Cargo.toml allows, so that a new release's lints break nothing.
    - shell: bash
      run: |
        version=$(sed -n 's/^rust-version = "\(.*\)".*/\1/p' Cargo.toml)
        rustup toolchain install "$version" --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown --no-self-update
        rustup default "$version"
    # xtask asks before sudo, and here nobody can answer.
    - if: runner.os == 'Linux'
      shell: bash
      run: |
        sudo apt-get update
        sudo apt-get install --yes --no-install-recommends pkg-config libasound2-dev libwayland-dev
    - uses: Swatinem/rust-cache@v2
      with:
        cache-directories: ~/.cache/gomoku/tools
