name: Builds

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
          # A Linux build needs a C library at least as new as that of the machine that made it.
          - { runner: ubuntu-22.04, program: dist/Matador/Matador }
          - { runner: windows-latest, program: dist/Matador/matador-cli.exe }
          - { runner: macos-latest, program: dist/Matador.app/Contents/MacOS/Matador }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install --prefer-binary ".[package]" playwright
      - name: The tag names this version
        if: github.ref_type == 'tag'
        run: test "$(matador --version | tr -d '\r')" = "matador ${GITHUB_REF_NAME#v}"
      - run: python -m tools.package
      - run: python -m tools.package.smoke ${{ matrix.program }}
      - uses: actions/upload-artifact@v4
        with:
          name: Matador-${{ runner.os }}
          path: dist/Matador-*
          if-no-files-found: error
