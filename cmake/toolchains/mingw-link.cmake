# Part of mingw.cmake. CMake would overwrite this rule if a toolchain file set it.
set(CMAKE_CXX_LINK_EXECUTABLE
    "${llvm}/clang++ --target=x86_64-w64-mingw32 -fuse-ld=lld -pthread -L${gcc_libraries} \
<LINK_FLAGS> <OBJECTS> -o <TARGET> <LINK_LIBRARIES>")
