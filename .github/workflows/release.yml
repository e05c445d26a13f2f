# A tag such as v0.1.0 builds the packages and attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu with WebKitGTK 4.1, so that the package installs on later systems.
          - { os: ubuntu-22.04 }
          - { os: macos-latest, target: aarch64-apple-darwin, bundles: dmg }
          - { os: macos-latest, target: x86_64-apple-darwin, bundles: dmg }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, bundles: nsis, suffix: .exe }
    runs-on: ${{ matrix.os }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable

      - name: Build the .deb
        if: runner.os == 'Linux'
        run: scripts/deb

      - name: Build the installer
        if: runner.os != 'Linux'
        env:
          TARGET: ${{ matrix.target }}
          SUFFIX: ${{ matrix.suffix }}
          BUNDLES: ${{ matrix.bundles }}
        run: |
          rustup target add "$TARGET"
          cargo build --release --locked --target "$TARGET" --package divemaster-cli
          mkdir -p target/sidecar
          cp "target/$TARGET/release/divemaster-cli$SUFFIX" "target/sidecar/divemaster-cli-$TARGET$SUFFIX"
          # The bundler looks for the interface before it runs Cargo.
          npm --prefix ui ci
          npm --prefix ui run build
          npx --yes @tauri-apps/cli@2 build --target "$TARGET" --bundles "$BUNDLES" \
            --config packaging/tauri.release.json -- --locked
          find "target/$TARGET/release/bundle/$BUNDLES" -maxdepth 1 \( -name '*.dmg' -o -name '*-setup.exe' \) \
            -exec cp {} target \;

      - uses: actions/upload-artifact@v4
        with:
          name: divemaster-${{ matrix.target || 'deb' }}
          if-no-files-found: error
          path: |
            target/*.deb
            target/*.dmg
            target/*-setup.exe

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
