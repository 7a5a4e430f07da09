# Builds OpenSSL, which Qt loads for TLS and Android does not offer to apps. Makes the target
# `openssl`, and sets `openssl_libraries` in the order of loading.
include(ExternalProject)
if(POLICY CMP0135)
    cmake_policy(SET CMP0135 NEW)
endif()

set(KANSOSEN_OPENSSL_ARCHIVE
    https://github.com/openssl/openssl/releases/download/openssl-3.5.7/openssl-3.5.7.tar.gz
    CACHE STRING "Where to get OpenSSL's pinned sources: a URL or a file")

if(CMAKE_ANDROID_ARCH_ABI STREQUAL arm64-v8a)
    set(openssl_target android-qt-arm64)
elseif(CMAKE_ANDROID_ARCH_ABI STREQUAL x86_64)
    set(openssl_target android-qt-x86_64)
else()
    message(FATAL_ERROR "The ABI must be arm64-v8a or x86_64, not ${CMAKE_ANDROID_ARCH_ABI}")
endif()

find_program(PERL_PROGRAM perl REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_program(GNU_MAKE_PROGRAM NAMES gmake make REQUIRED NO_CMAKE_FIND_ROOT_PATH)
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
cmake_path(GET CMAKE_C_COMPILER PARENT_PATH ndk_programs)
set(with_ndk ${CMAKE_COMMAND} -E env
    ANDROID_NDK_ROOT=${CMAKE_ANDROID_NDK} "PATH=${ndk_programs}:$ENV{PATH}")

set(openssl_build ${PROJECT_BINARY_DIR}/openssl/build)
set(openssl_libraries ${openssl_build}/libcrypto_3.so ${openssl_build}/libssl_3.so)
ExternalProject_Add(openssl
    URL ${KANSOSEN_OPENSSL_ARCHIVE}
    URL_HASH SHA256=a8c0d28a529ca480f9f36cf5792e2cd21984552a3c8e4aa11a24aa31aeac98e8
    PREFIX ${PROJECT_BINARY_DIR}/openssl
    BINARY_DIR ${openssl_build}
    CONFIGURE_COMMAND ${with_ndk} ${PERL_PROGRAM} <SOURCE_DIR>/Configure
        --config=${CMAKE_CURRENT_LIST_DIR}/openssl.conf ${openssl_target}
        shared no-apps no-docs no-module no-tests
        -U__ANDROID_API__ -D__ANDROID_API__=28
        -Wl,-z,max-page-size=16384 -Wl,-z,common-page-size=16384
    BUILD_COMMAND ${with_ndk} ${GNU_MAKE_PROGRAM} -s -j${cores} build_libs
    BUILD_BYPRODUCTS ${openssl_libraries}
    INSTALL_COMMAND "")
