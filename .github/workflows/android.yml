# This workflow has not been run yet. docs/android.md says what has.
name: Android

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
  workflow_call:
    secrets:
      KANSOSEN_KEYSTORE_BASE64:
        required: false
      KANSOSEN_KEYSTORE_PASSWORD:
        required: false

permissions:
  contents: read

env:
  QT_VERSION: 6.11.2
  NDK_VERSION: 27.2.12479018

jobs:
  package:
    name: Package for ${{ matrix.abi }}
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        abi: [arm64-v8a, x86_64]
    env:
      ABI: ${{ matrix.abi }}
    steps:
      - uses: actions/checkout@v7

      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21

      # The runner's ANDROID_NDK_ROOT names its own default, which need not be Qt's.
      - name: Install the kit
        run: |
          sudo apt-get update
          sudo apt-get install -y icu-devtools ninja-build libegl1 libgl1 libxkbcommon0
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" \
            'platforms;android-36' 'build-tools;36.0.0' "ndk;$NDK_VERSION"
          echo "ANDROID_NDK_ROOT=$ANDROID_HOME/ndk/$NDK_VERSION" >>"$GITHUB_ENV"
          pipx install aqtinstall==3.3.0
          qt=(-O "$HOME/Qt" -m qtmultimedia qtshadertools)
          aqt install-qt linux desktop "$QT_VERSION" linux_gcc_64 "${qt[@]}"
          aqt install-qt all_os android "$QT_VERSION" "android_${ABI//-/_}" "${qt[@]}"

      # Only this build gets the key, and never for a pull request, whose code nobody has accepted.
      - name: Build for phones
        if: matrix.abi == 'arm64-v8a'
        env:
          KEY: ${{ github.event_name != 'pull_request' && secrets.KANSOSEN_KEYSTORE_BASE64 || '' }}
          PASSWORD: ${{ github.event_name != 'pull_request' && secrets.KANSOSEN_KEYSTORE_PASSWORD || '' }}
        run: |
          if [ -n "$KEY$PASSWORD" ]; then
            export KANSOSEN_KEYSTORE=$RUNNER_TEMP/key.p12
            export KANSOSEN_KEYSTORE_PASSWORD=${PASSWORD%%[$'\r\n']*}
            base64 --decode --ignore-garbage <<<"$KEY" >"$KANSOSEN_KEYSTORE"
          else
            echo "::notice::There is no key, so this is Kansosen Trial. See docs/android.md."
          fi
          unset KEY PASSWORD
          ./dev apk "$ABI"
          if [ -n "$KANSOSEN_KEYSTORE" ] && [ "$GITHUB_REF_TYPE" = tag ]; then
            ./dev apk "$ABI" --bundle
          fi

      - name: Build for the emulator
        if: matrix.abi == 'x86_64'
        run: ./dev apk "$ABI" --debuggable

      # Not in a zip file, so that a phone's browser can install it.
      - name: Upload the APK
        if: ${{ !cancelled() && hashFiles('build-android/*.apk') != '' }}
        uses: actions/upload-artifact@v7
        with:
          path: build-android/*.apk
          archive: false

      - name: Upload the bundle
        if: ${{ !cancelled() && hashFiles('build-android/*.aab') != '' }}
        uses: actions/upload-artifact@v7
        with:
          path: build-android/*.aab
          archive: false

  emulator:
    name: Self-test with ${{ matrix.page-size }}-byte pages
    needs: package
    if: ${{ !cancelled() }} # The build for phones may be the one that failed.
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - { image: google_apis, page-size: 4096 }
          - { image: google_apis_ps16k, page-size: 16384 }
    steps:
      - uses: actions/checkout@v7

      - uses: actions/download-artifact@v8
        with:
          name: kansosen-trial-x86_64.apk
          skip-decompress: true

      # The emulator wants more than 7 GB beside its image.
      - name: Make room for the emulator, and let it use KVM
        run: |
          sudo rm -rf /usr/share/dotnet /usr/share/swift /usr/local/.ghcup \
            /opt/hostedtoolcache/CodeQL "$ANDROID_HOME/ndk"
          df -h .
          echo 'KERNEL=="kvm", MODE="0666"' | sudo tee /etc/udev/rules.d/99-kvm.rules
          sudo udevadm control --reload-rules
          sudo chmod a+rw /dev/kvm

      # Each line of the script runs in a shell of its own.
      - name: Play every game
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 36
          target: ${{ matrix.image }}
          arch: x86_64
          ram-size: 4096M
          emulator-boot-timeout: 900
          script: |
            packaging/android/self-test kansosen-trial-x86_64.apk device.log
            adb shell getconf PAGE_SIZE | grep ${{ matrix.page-size }}

      - name: Upload the device's log
        if: always()
        uses: actions/upload-artifact@v7
        with:
          name: log-${{ matrix.image }}
          path: device.log
