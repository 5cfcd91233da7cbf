# Runs every check, with every compiler. pages.yml calls this on each push to main.
name: Test

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    # This image brings rustup, Chromium, Firefox, geckodriver, Python, Java, g++, Kotlin, dotnet and Swift.
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: Install WebKit, Mono and a Korean font
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq webkit2gtk-driver xvfb mono-mcs fonts-noto-cjk
      - name: Install actionlint
        run: |
          "$CONDA/bin/conda" create -y -q -p "$RUNNER_TEMP/tools" --override-channels -c conda-forge actionlint
          echo "$RUNNER_TEMP/tools/bin" >> "$GITHUB_PATH"
      - run: npm test -- --no-skips
