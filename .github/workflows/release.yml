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

jobs:
  native:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-22.04, platform: linux-x86_64 }
          - { runner: ubuntu-22.04-arm, platform: linux-aarch64 }
          - { runner: macos-latest, platform: macos-aarch64 }
          - { runner: windows-latest, platform: windows-x86_64, suffix: .exe }
    runs-on: ${{ matrix.runner }}
    env:
      PLATFORM: ${{ matrix.platform }}
      SUFFIX: ${{ matrix.suffix }}
    steps:
      # The wheel's licence files are links, and the pictures in the docs are compared byte for byte.
      - run: git config --global core.symlinks true && git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.10"
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: pip install maturin

      - name: Build the programs
        run: |
          cargo build --locked --release
          mkdir -p target/packages "hexboard-$PLATFORM"
          cp "target/release/hexboard$SUFFIX" "target/release/pandoc-hexboard$SUFFIX" "hexboard-$PLATFORM"
          cp LICENSE-APACHE LICENSE-MIT fonts/OFL.txt "hexboard-$PLATFORM"
          tar -czf "target/packages/hexboard-$PLATFORM.tar.gz" "hexboard-$PLATFORM"
      - name: Build the wheel
        run: integrations/build python
      - name: Draw with both
        run: |
          pip install --no-index --find-links target/packages hexboard
          "hexboard-$PLATFORM/hexboard" render examples/opening.wiki | cmp - docs/pictures/opening.svg
          python -m hexboard render examples/opening.wiki | cmp - docs/pictures/opening.svg

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: target/packages/*
          if-no-files-found: error

  webassembly:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: rustup toolchain install 1.95 --profile minimal --target wasm32-unknown-unknown && rustup default 1.95
      # For wasm-opt, of which Ubuntu's own is too old.
      - run: npm install --global binaryen
      - run: integrations/build javascript typst mediawiki
      - run: tar -czf target/packages/hexboard-typst.tar.gz -C target/packages/typst/local hexboard
      - uses: actions/upload-artifact@v4
        with:
          name: webassembly
          path: target/packages/*gz
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [native, webassembly]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packages/* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
