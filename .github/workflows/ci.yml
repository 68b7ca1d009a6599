name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, command: .ci/run --yes }
          - { os: windows-latest, command: cargo xtask test }
          - { os: macos-latest, command: cargo xtask test }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - run: rustup update stable
      - uses: Swatinem/rust-cache@v2
      - run: ${{ matrix.command }}

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Linux on offer, since the packages need the glibc they were built with.
          - { os: ubuntu-22.04, flags: --yes }
          - { os: windows-latest, flags: "" }
          - { os: macos-latest, flags: --verify }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      - uses: Swatinem/rust-cache@v2
      - if: runner.os == 'Windows'
        run: choco install nsis --no-progress
      - run: cargo xtask dist ${{ matrix.flags }}
      - uses: actions/upload-artifact@v4
        with:
          name: minesweeper-${{ runner.os }}
          path: target/dist
          if-no-files-found: error
