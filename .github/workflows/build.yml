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
        python: ["3.11", "3.15"]
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: bash .ci/run

  app:
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build runs on systems as new as the one that made it, so an older one is best.
          - { system: linux, runner: ubuntu-24.04, format: gztar }
          - { system: windows, runner: windows-latest, format: zip }
          - { system: macos, runner: macos-latest, format: gztar }
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python tools/build_app.py
      - if: matrix.system == 'macos'
        run: rm -r "dist/Moonlit Patience"  # The bundle beside it holds the same.
      # An upload drops links and the permission to run, and an archive keeps both.
      - name: Pack the folder
        shell: python
        run: |
          import shutil
          shutil.make_archive("download/moonlit-patience-${{ matrix.system }}", "${{ matrix.format }}", "dist")
      - uses: actions/upload-artifact@v7
        with:
          name: moonlit-patience-${{ matrix.system }}
          path: download
          if-no-files-found: error
      - run: python tools/check.py

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [linux-checks, app]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - name: The tag names this version
        run: test "$GITHUB_REF_NAME" = "v$(python3 -c 'import game; print(game.__version__)')"
      - uses: actions/download-artifact@v8
        with:
          path: download
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" download/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
