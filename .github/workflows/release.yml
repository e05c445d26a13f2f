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
          - { name: deb, os: ubuntu-latest, container: "buildpack-deps:jammy" }
          - { name: windows, os: ubuntu-latest, target: x86_64-pc-windows-gnu }
          - { name: apple-silicon, os: macos-latest, target: aarch64-apple-darwin }
          - { name: intel-mac, os: macos-latest, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: ${{ matrix.target }}

      - if: matrix.name == 'deb'
        run: scripts/deb
      - if: matrix.name == 'windows'
        run: scripts/windows

      - name: Build the disk image
        if: runner.os == 'macOS'
        env:
          TARGET: ${{ matrix.target }}
        run: |
          cargo build --release --locked --target "$TARGET" --package divemaster-cli
          mkdir -p target/sidecar
          cp "target/$TARGET/release/divemaster-cli" "target/sidecar/divemaster-cli-$TARGET"
          # The bundler looks for the interface before it runs Cargo.
          npm --prefix ui ci
          npm --prefix ui run build
          scripts/notices "$TARGET" >target/sidecar/Notices.txt
          npx --yes @tauri-apps/cli@2 build --target "$TARGET" --bundles dmg \
            --config packaging/tauri.release.json -- --locked
          cp "target/$TARGET/release/bundle/dmg/"*.dmg target

      - uses: actions/upload-artifact@v4
        with:
          name: divemaster-${{ matrix.name }}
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
