name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: dtolnay/rust-toolchain@stable
        with:
          components: clippy, rustfmt
      - uses: Swatinem/rust-cache@v2
      - run: cargo xtask ci
      # The image has Google Chrome. Ubuntu lets only that build start its sandbox.
      - if: runner.os == 'Linux'
        run: CHROME=$(command -v google-chrome) cargo xtask browser

  minimum-version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      # This is `rust-version` in Cargo.toml.
      - uses: dtolnay/rust-toolchain@1.89
      - run: cargo check --locked --all-features

  wasm32:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: wasm32-unknown-unknown
      - run: >
          cargo build --locked --target wasm32-unknown-unknown --no-default-features
          -p ganzenspel-core -p ruilmarkt-core -p gotcha-core
      - run: cargo build --locked --target wasm32-unknown-unknown -p spellen

  package:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: dtolnay/rust-toolchain@stable
      - run: cargo xtask package
