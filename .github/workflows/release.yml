# Builds the programs and packages for a version's tag, and attaches them to a draft release.
# It publishes nothing to any registry.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  # .ci/run tests on Linux.
  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-26, windows-2025]
    runs-on: ${{ matrix.runner }}
    steps:
      # The tests compare files byte for byte.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --locked --no-fail-fast

  native:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { runner: macos-26-intel, target: x86_64-apple-darwin }
          - { runner: macos-26, target: aarch64-apple-darwin }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    env:
      CARGO_BUILD_TARGET: ${{ matrix.target }}
    steps:
      # The picture in the docs is compared byte for byte.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$CARGO_BUILD_TARGET"
      - run: pip install maturin
      - if: runner.os == 'Linux'
        run: pip install cargo-zigbuild
      - run: integrations/build programs python

      - name: Draw with the program
        run: |
          tar -xzf "target/packages/hexboard-$CARGO_BUILD_TARGET.tar.gz"
          "hexboard-$CARGO_BUILD_TARGET/hexboard" render examples/opening.wiki | cmp - docs/pictures/opening.svg
      - name: Draw with the wheel
        if: ${{ !endsWith(matrix.target, 'musl') }}
        run: |
          pip install --no-index target/packages/*.whl
          python -m hexboard render examples/opening.wiki | cmp - docs/pictures/opening.svg
      - name: Draw with the wheel on Alpine
        if: endsWith(matrix.target, 'musl')
        run: |
          docker run --rm --volume "$PWD:/source:ro" --workdir /source python:3.13-alpine sh -c '
            pip install --no-index target/packages/*.whl &&
            python -m hexboard render examples/opening.wiki | cmp - docs/pictures/opening.svg'

      - name: Leave the sdist to one job
        if: matrix.target != 'x86_64-unknown-linux-gnu'
        run: rm target/packages/hexboard-[0-9]*.tar.gz
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: target/packages/*
          if-no-files-found: error

  webassembly:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      # For wasm-opt, of which Ubuntu's own is too old.
      - run: npm install --global binaryen
      - run: integrations/build javascript typst mediawiki
      - run: tar -czf target/packages/hexboard-typst.tar.gz -C target/packages/typst/local hexboard
      - uses: actions/upload-artifact@v7
        with:
          name: webassembly
          path: target/packages/*gz
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [test, native, webassembly]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packages/* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
