name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          # With musl the binary is static, and runs on any Linux.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          # With a static C runtime it needs no Visual C++ redistributable.
          - { os: windows-latest, target: x86_64-pc-windows-msvc, rustflags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.rustflags }}
    steps:
      - uses: actions/checkout@v7
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: ${{ matrix.target }}
      - if: runner.os == 'Linux'
        name: Install a C compiler for musl
        run: |
          sudo apt-get update
          sudo apt-get install --yes musl-tools
          echo "CC_${TARGET//-/_}=musl-gcc" >> "$GITHUB_ENV"
      - run: cargo build --locked --release --target "$TARGET" -p spellen-cli
      - name: Play a turn with it
        if: matrix.target != 'x86_64-apple-darwin'
        run: '"target/$TARGET/release/spellen" ganzenspel play voorbeeld --players Jan --rolls Jan:3'
      - name: Pack it
        run: |
          folder="spellen-$TARGET"
          mkdir archives
          if [ "$RUNNER_OS" = Windows ]; then
            cargo xtask archive windows "target/$TARGET/release/spellen.exe" "$folder"
            7z a "archives/$folder.zip" "$folder"
          else
            system=$(echo "$RUNNER_OS" | tr '[:upper:]' '[:lower:]')
            cargo xtask archive "$system" "target/$TARGET/release/spellen" "$folder"
            tar -czf "archives/$folder.tar.gz" "$folder"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: archives
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum spellen-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes spellen-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
