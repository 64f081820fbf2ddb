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
          # Zig links against an old glibc, so that these start on any Linux of the last ten years.
          - { system: ubuntu-latest, target: x86_64-unknown-linux-gnu, options: --zig }
          - { system: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu, options: --zig }
          - { system: macos-latest, target: aarch64-apple-darwin }
          # A learner's machine may lack Visual C++'s runtime.
          - { system: windows-latest, target: x86_64-pc-windows-msvc, flags: -Ctarget-feature=+crt-static }
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install "maturin[zig]"
      - run: maturin build --locked --out dist ${{ matrix.options }}
      - name: Try the wheel
        run: |
          pip install --no-index --find-links dist tiltpop
          tiltpop judge puyo tests/solutions/puyo.py --runs 200
      - name: Pack its binary alone
        run: |
          python -m zipfile --extract dist/*.whl wheel
          mkdir tiltpop
          cp wheel/*/scripts/* LICENSE-* tiltpop
          chmod +x tiltpop/tiltpop*
          python -m zipfile --create "dist/tiltpop-$TARGET.zip" tiltpop
      - uses: actions/upload-artifact@v7
        with:
          name: dist-${{ matrix.target }}
          path: dist

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: dist-*
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  # In the repository's settings, Pages must deploy from Actions, and its environment allow tags.
  site:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      - run: rustup target add wasm32-unknown-unknown
      - run: npm --prefix web run build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: web/dist
      - uses: actions/deploy-pages@v5
