name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      matrix:
        java: [17, 25]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      - run: bash .ci/run

  portable:
    runs-on: ${{ matrix.system }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        include:
          - {system: windows-latest, solve: bin/solve.cmd, python: python}
          - {system: macos-latest, solve: bin/solve, python: python3}
          - {system: ubuntu-24.04-arm, solve: bin/solve, python: python3}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: mvn -B --no-transfer-progress package -DskipTests
      - run: bash .ci/portable ${{ matrix.solve }}
        env:
          JUDGED_PYTHON: ${{ matrix.python }}
