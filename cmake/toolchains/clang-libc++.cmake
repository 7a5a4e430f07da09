# The Android NDK's compiler, C++ library and linker, for this machine. tools/ports/libcxx unpacks
# the library. Debian's compiled C++ libraries do not link with it, so this goes with
# KANSOSEN_PINNED_DEPENDENCIES.
cmake_path(SET llvm NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../build-ports/libc++/usr/lib/llvm-19)
set(CMAKE_C_COMPILER clang-19)
set(CMAKE_CXX_COMPILER clang++-19)
set(CMAKE_CXX_FLAGS_INIT "-nostdinc++ -isystem \"${llvm}/include/c++/v1\"")
set(CMAKE_CXX_STANDARD_LIBRARIES_INIT "-nostdlib++ -lc++ -lc++abi")
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
foreach(kind EXE SHARED MODULE)
    set(CMAKE_${kind}_LINKER_FLAGS_INIT
        "-fuse-ld=lld \"-L${llvm}/lib\" \"-Wl,--disable-new-dtags,-rpath,${llvm}/lib\"")
endforeach()
