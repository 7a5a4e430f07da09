# This workflow has not been run yet. docs/android.md says what has.
name: Android

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  QT_VERSION: 6.11.2
  NDK_VERSION: 27.2.12479018

jobs:
  apk:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        abi: [arm64-v8a, x86_64]
    env:
      ABI: ${{ matrix.abi }}
    steps:
      - uses: actions/checkout@v4

      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 21

      - name: Install the kit
        run: |
          sudo apt-get update
          sudo apt-get install -y icu-devtools ninja-build libegl1 libgl1 libxkbcommon0
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" \
            'platforms;android-36' 'build-tools;36.0.0' "ndk;$NDK_VERSION"
          pipx install aqtinstall==3.3.0
          aqt install-qt linux desktop "$QT_VERSION" linux_gcc_64 -O "$HOME/Qt"
          aqt install-qt all_os android "$QT_VERSION" "android_${ABI//-/_}" -O "$HOME/Qt" \
            -m qtmultimedia qtshadertools

      # The runner's ANDROID_NDK_ROOT names its own default, which need not be Qt's.
      - name: Build
        run: |
          export ANDROID_NDK_ROOT="$ANDROID_HOME/ndk/$NDK_VERSION"
          if [ "$ABI" = x86_64 ]; then
            ./dev apk "$ABI" --debuggable
          else
            ./dev apk "$ABI"
          fi

      - name: Let the emulator use KVM
        if: matrix.abi == 'x86_64'
        run: sudo chmod a+rw /dev/kvm

      - name: Play every game in an emulator
        if: matrix.abi == 'x86_64'
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 36
          target: google_apis
          arch: x86_64
          script: packaging/android/self-test build-android/kansosen-x86_64.apk

      - uses: actions/upload-artifact@v4
        with:
          name: kansosen-${{ matrix.abi }}
          path: build-android/*.apk
          if-no-files-found: error
