# Stands in for the NDK's file. As there, the version 1 keeps CMake from examining the NDK.
set(CMAKE_SYSTEM_NAME Android)
set(CMAKE_SYSTEM_VERSION 1)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(ANDROID TRUE)
set(ANDROID_ABI x86_64)
set(ANDROID_PLATFORM android-28)
set(ANDROID_NDK_HOST_SYSTEM_NAME linux-x86_64)
set(CMAKE_ANDROID_ARCH_ABI x86_64)
cmake_path(SET CMAKE_ANDROID_NDK NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../..)

set(llvm ${CMAKE_ANDROID_NDK}toolchains/llvm/prebuilt/linux-x86_64)
set(CMAKE_C_COMPILER ${llvm}/bin/clang)
set(CMAKE_CXX_COMPILER ${llvm}/bin/clang++)
set(CMAKE_SYSROOT ${llvm}/sysroot)
set(CMAKE_LIBRARY_ARCHITECTURE x86_64-linux-gnu) # Where Qt for Linux finds OpenGL.
