# The Windows and macOS jobs have not yet been run, so their failure does not fail the workflow.
name: Desktop

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    name: Linux
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    container:
      image: debian:12
      options: --init # Tests kill processes, whose orphans somebody must reap.
    steps:
      - name: Install git, through which the linters list files
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends bzip2 ca-certificates git
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
      - name: Install micromamba, through which clang-tidy comes
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: .ci/run

  # The engine uses extensions of GCC and Clang, so the compiler is MinGW-w64 and not MSVC.
  windows:
    name: Windows (not yet run)
    runs-on: windows-2025
    timeout-minutes: 90
    continue-on-error: true
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - name: Keep line ends as they are
        shell: pwsh
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          install: git
          pacboy: gcc:p cmake:p ninja:p gettext-tools:p icu:p qt6-base:p qt6-declarative:p qt6-tools:p
      - name: Test core, plugins and command line
        run: |
          cmake --preset test -DKANSOSEN_PINNED_DEPENDENCIES=ON -DKANSOSEN_GUI=OFF
          cmake --build --preset test
          ctest --preset test --parallel 4
      - name: Build the app
        run: |
          cmake --preset default -DKANSOSEN_GUI=ON -DKANSOSEN_TESTS=OFF
          cmake --build --preset default

  macos:
    name: macOS (not yet run)
    runs-on: macos-15
    timeout-minutes: 90
    continue-on-error: true
    steps:
      - uses: actions/checkout@v4
      - run: brew install gettext icu4c ninja qt
      - name: Find ICU's tools
        run: printf '%s\n' "$(brew --prefix icu4c)"/{bin,sbin} >>"$GITHUB_PATH"
      - name: Test core, plugins and command line
        run: |
          cmake --preset test -DKANSOSEN_PINNED_DEPENDENCIES=ON -DKANSOSEN_GUI=OFF
          cmake --build --preset test
          ctest --preset test --parallel 3
      - name: Build the app
        run: |
          cmake --preset default -DKANSOSEN_GUI=ON -DKANSOSEN_TESTS=OFF \
            -DCMAKE_PREFIX_PATH="$(brew --prefix)"
          cmake --build --preset default
