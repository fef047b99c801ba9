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

  debian:
    runs-on: ${{ matrix.runner }}
    container: ubuntu:22.04  # A build runs only on systems as new as the one that made it.
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - { chip: amd64, runner: ubuntu-24.04 }
          - { chip: arm64, runner: ubuntu-24.04-arm }
    steps:
      - run: apt-get update && apt-get install -y binutils ca-certificates git libsqlite3-0 patchelf
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python tools/build_app.py --package
      - uses: actions/upload-artifact@v7
        with:
          name: debian-${{ matrix.chip }}
          path: dist/*.deb
          if-no-files-found: error

  debian-installs:
    needs: debian
    runs-on: ${{ matrix.chip == 'arm64' && 'ubuntu-24.04-arm' || 'ubuntu-24.04' }}
    container: ${{ matrix.system }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        chip: [amd64, arm64]
        system: ["ubuntu:22.04", "debian:12", "debian:13"]
    env:
      DEBIAN_FRONTEND: noninteractive
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: debian-${{ matrix.chip }}
      - name: Install the game, and start it
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ./moonlit-patience_*.deb
          moonlit --game crescent --deal 7 --screenshot table.png
          moonlit solve --game circle-eight --deal 7
      - name: Install the kiosk, and start it under Cage
        if: startsWith(matrix.system, 'debian')
        run: |
          apt-get install -y --no-install-recommends ./moonlit-patience-kiosk_*.deb
          echo 2468 | moonlit-kiosk pin
          systemd-analyze verify moonlit-kiosk.service
          home=/var/lib/moonlit-kiosk
          runuser -u moonlit-kiosk -- env XDG_RUNTIME_DIR=$home STATE_DIRECTORY=$home \
            WLR_BACKENDS=headless WLR_RENDERER=pixman /usr/lib/moonlit-patience-kiosk/start &
          sleep 20
          runuser -u moonlit-kiosk -- test -S $home/wayland-0 -a -e $home/kiosk.sqlite3-wal -a ! -e $home/errors.log

  windows:
    runs-on: windows-2022
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: choco install nsis --yes
      - run: python tools/build_app.py --package
      - name: Install it and unzip it, and start both
        run: |
          Start-Process (Get-Item dist/*-setup.exe).FullName /S -Wait
          Expand-Archive (Get-Item dist/*.zip).FullName unzipped
          foreach ($folder in "$env:LOCALAPPDATA/Programs", "$PWD/unzipped") {
            Start-Process "$folder/Moonlit Patience/Moonlit Patience.exe" "--game crescent --screenshot table.png" -Wait
            Remove-Item table.png  # Fails if nothing was drawn.
          }
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: dist/moonlit-patience-*
          if-no-files-found: error
      - run: python tools/check.py

  macos:
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, macos-15-intel]
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"  # This is python.org's own build, which runs on macOS 11.
      - run: python tools/build_app.py --package
      - name: Install it, and start it
        run: |
          app="Moonlit Patience.app"
          hdiutil attach dist/*.dmg -nobrowse -mountpoint image
          ditto "image/$app" "/Applications/$app"
          hdiutil detach image
          codesign --verify --deep "/Applications/$app"
          "/Applications/$app/Contents/MacOS/Moonlit Patience" --game crescent --screenshot table.png
          test -s table.png
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: dist/*.dmg
          if-no-files-found: error
      - run: python tools/check.py

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [linux-checks, debian-installs, windows, macos]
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
      - run: rm download/debian-arm64/*_all.deb  # Both builds make the kiosk's package.
      - run: gh release create "$GITHUB_REF_NAME" download/*/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
