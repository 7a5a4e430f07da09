# This workflow has not been run yet. docs/android.md and docs/ports.md say what has.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  android:
    uses: ./.github/workflows/android.yml
    secrets: inherit

  desktop:
    uses: ./.github/workflows/desktop.yml

  # One system's failure holds back no other's packages, but it makes the release a pre-release.
  publish:
    needs: [android, desktop]
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      HAS_FAILED: ${{ contains(needs.*.result, 'failure') }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: packages-*
          path: packages
          merge-multiple: true
      # An APK and a bundle are zip files, and must stay whole. The emulator's APK is left out.
      - uses: actions/download-artifact@v8
        with:
          pattern: kansosen-*arm64-v8a.*
          path: packages
          merge-multiple: true
          skip-decompress: true
      - name: Publish
        run: |
          cd packages
          sha256sum -- * >../SHA256SUMS
          if ! gh release view "$GITHUB_REF_NAME" >/dev/null; then
            gh release create "$GITHUB_REF_NAME" --verify-tag --notes "CHANGELOG.md says what is new."
          fi
          gh release upload "$GITHUB_REF_NAME" --clobber ./* ../SHA256SUMS
          if [ "$HAS_FAILED" = true ]; then
            gh release edit "$GITHUB_REF_NAME" --prerelease
          fi
