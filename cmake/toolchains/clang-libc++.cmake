# The Android NDK's compiler, C++ library and linker, for this machine. Debian's compiled C++
# libraries do not link with libc++, so it goes with KANSOSEN_PINNED_DEPENDENCIES.
set(CMAKE_C_COMPILER clang)
set(CMAKE_CXX_COMPILER clang++)
set(CMAKE_CXX_FLAGS_INIT -stdlib=libc++)
foreach(kind EXE SHARED MODULE)
    set(CMAKE_${kind}_LINKER_FLAGS_INIT -fuse-ld=lld)
endforeach()
