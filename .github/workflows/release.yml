# For each system, a wheel and an archive of the same program. They are kept with the run, and published nowhere.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, system: linux-x86_64 }
          - { runner: ubuntu-24.04-arm, system: linux-aarch64 }
          - { runner: macos-15-intel, system: macos-x86_64 }
          - { runner: macos-15, system: macos-aarch64 }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Get Rust
        run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - name: Build the wheel, and judge a program with it
        run: bash .ci/wheel
      - name: Make the archive
        env:
          NAME: upsolve-${{ matrix.system }}
        run: |
          unzip -j target/wheels/*.whl '*/scripts/upsolve' -d "$NAME"
          chmod +x "$NAME/upsolve"
          cp README.md README.ko.md LICENSE-MIT LICENSE-APACHE "$NAME"
          tar -czf "target/wheels/$NAME.tar.gz" "$NAME"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: target/wheels/*
          if-no-files-found: error
