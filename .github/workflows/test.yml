name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable

      # Tests read each PDF back with qpdf and Poppler.
      - if: runner.os == 'macOS'
        run: brew install poppler qpdf
      - if: runner.os == 'Windows'
        run: |
          "$CONDA/Scripts/conda" create --yes --prefix "$RUNNER_TEMP/pdf" --override-channels --channel conda-forge poppler qpdf
          echo "$RUNNER_TEMP/pdf/Library/bin" >>"$GITHUB_PATH"
      - run: cargo test --workspace --locked --no-fail-fast

  # The real window's tests need Debian's Chromium, which Ubuntu has only as a snap.
  linux:
    runs-on: ubuntu-latest
    container: rust:bookworm
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: scripts/test
