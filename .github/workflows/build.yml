name: Check and build

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  linux-checks:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.12", "3.13"]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: bash .ci/run

  app:
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build runs on systems as new as the one that made it, so an older one is best.
          - { system: linux, runner: ubuntu-22.04, built: Moonlit Patience, format: gztar }
          - { system: windows, runner: windows-latest, built: Moonlit Patience, format: zip }
          - { system: macos, runner: macos-latest, built: Moonlit Patience.app, format: gztar }
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python tools/build_app.py
      # An upload drops links and the permission to run, and an archive keeps both.
      - name: Pack the folder
        shell: python
        run: |
          import shutil
          shutil.make_archive("download/moonlit-patience", "${{ matrix.format }}", "dist", "${{ matrix.built }}")
      - uses: actions/upload-artifact@v4
        with:
          name: moonlit-patience-${{ matrix.system }}
          path: download
          if-no-files-found: error
      - run: python tools/check.py
