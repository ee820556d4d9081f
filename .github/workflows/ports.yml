# Builds and tests with MSVC and with Xcode, on a Qt from its own installer. `.ci/run` covers Linux.
name: Windows and macOS

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows-2022, triplet: x64-windows-static-md }
          - { system: macos-15, triplet: arm64-osx }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4

      - uses: ilammy/msvc-dev-cmd@v1
        if: runner.os == 'Windows'

      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.3
          modules: qtmultimedia qtwebsockets
          cache: true

      - name: Build the libraries
        shell: bash
        run: |
          "$VCPKG_INSTALLATION_ROOT/vcpkg" install --triplet ${{ matrix.triplet }} \
              highway rapidcheck uchardet

      - name: Configure
        shell: bash
        run: |
          cmake --preset release -DCMAKE_REQUIRE_FIND_PACKAGE_rapidcheck=ON \
              -DCMAKE_CXX_COMPILER=${{ runner.os == 'Windows' && 'cl' || 'clang++' }} \
              --toolchain "$VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake" \
              -DVCPKG_TARGET_TRIPLET=${{ matrix.triplet }}

      - name: Build
        run: cmake --build --preset release

      - name: Test
        run: ctest --preset release --parallel 3
