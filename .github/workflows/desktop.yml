# This workflow has not been run yet. docs/ports.md says what has.
name: Desktop

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
  workflow_call:

permissions:
  contents: read

jobs:
  linux:
    name: Linux ${{ matrix.task }}
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        task: [tests, packages]
    container:
      image: debian:12
      options: --init # Tests kill processes, whose orphans somebody must reap.
    steps:
      - name: Install git, through which the linters list files
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends bzip2 ca-certificates git
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v7
      - name: Install micromamba, through which clang-tidy comes
        if: matrix.task == 'tests'
        uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
          micromamba-binary-path: /usr/local/bin/micromamba
      - if: matrix.task == 'tests'
        run: .ci/run
      - if: matrix.task == 'packages'
        run: ./dev package
      - if: matrix.task == 'packages'
        uses: actions/upload-artifact@v7
        with:
          name: packages-linux
          path: build/packages/*
          if-no-files-found: error

  # The engine uses extensions of GCC and Clang, so the compiler is MinGW-w64 and not MSVC.
  windows:
    name: Windows
    runs-on: windows-2025
    timeout-minutes: 120
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - name: Keep line ends as they are
        shell: pwsh
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          update: true
          install: git
          pacboy: >-
            gcc:p cmake:p ninja:p gettext-tools:p icu:p nsis:p python:p
            qt6-base:p qt6-declarative:p qt6-multimedia:p qt6-multimedia-wmf:p qt6-tools:p
      - name: Make the packages
        run: |
          cmake --preset default -DKANSOSEN_PINNED_DEPENDENCIES=ON
          cmake --build --preset default
          packaging/windows/make-packages
      - uses: actions/upload-artifact@v7
        with:
          name: packages-windows
          path: build/packages/*
          if-no-files-found: error
      # Outside MSYS2, whose libraries would hide one that the package lacks.
      - name: Install the app, and play every game
        shell: pwsh
        run: |
          Start-Process (Get-Item build/packages/*-setup.exe).FullName -ArgumentList /S -Wait
          $env:PATH = "$env:SystemRoot\System32"
          & "$env:LOCALAPPDATA\Programs\Kansosen\bin\kansosen.exe" --self-test | Write-Output
          exit $LASTEXITCODE
      - name: Test core, plugins and command line
        if: ${{ !cancelled() }}
        run: |
          cmake --preset test -DKANSOSEN_PINNED_DEPENDENCIES=ON -DKANSOSEN_GUI=OFF
          cmake --build --preset test
          ctest --preset test --parallel 4

  # Qt's own build, because Homebrew's would tie the bundle to the runner's release of macOS.
  macos:
    name: macOS
    runs-on: macos-15
    timeout-minutes: 120
    env:
      QT_VERSION: 6.11.2
      MACOSX_DEPLOYMENT_TARGET: "13.3" # The first whose C++ library has to_chars for fractions.
    steps:
      - uses: actions/checkout@v7
      - name: Install the tools
        run: |
          brew install gettext icu4c
          printf '%s\n' "$(brew --prefix icu4c)"/{bin,sbin} >>"$GITHUB_PATH"
          pipx run --spec aqtinstall==3.3.0 aqt install-qt mac desktop "$QT_VERSION" clang_64 \
            -O "$HOME/Qt" -m qtmultimedia qtshadertools
      - name: Make the package
        run: |
          cmake --preset default -DKANSOSEN_PINNED_DEPENDENCIES=ON \
            -DCMAKE_PREFIX_PATH="$HOME/Qt/$QT_VERSION/macos"
          cmake --build --preset default
          packaging/macos/make-packages
      - uses: actions/upload-artifact@v7
        with:
          name: packages-macos
          path: build/packages/*
          if-no-files-found: error
      - name: Play every game from the disk image, without the Qt that built it
        run: |
          rm -rf "$HOME/Qt"
          hdiutil attach build/packages/*.dmg -mountpoint "$RUNNER_TEMP/disk"
          "$RUNNER_TEMP/disk/Kansosen.app/Contents/MacOS/kansosen" --self-test
      - name: Test core, plugins and command line
        if: ${{ !cancelled() }}
        run: |
          cmake --preset test -DKANSOSEN_PINNED_DEPENDENCIES=ON -DKANSOSEN_GUI=OFF
          cmake --build --preset test
          ctest --preset test --parallel 3
