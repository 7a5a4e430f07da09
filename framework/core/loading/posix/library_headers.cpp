#include "core/loading/library_headers.hpp"

#include "core/loading/load_failure.hpp"

#ifdef __ELF__
#include <dlfcn.h>
#include <link.h>
#endif

namespace kansosen {

#ifdef __ELF__

namespace {

using ElfHeader = ElfW(Ehdr);
using ElfSegment = ElfW(Phdr);

#ifdef __ANDROID__
constexpr bool is_android = true;
#else
constexpr bool is_android = false;
#endif

// The loader maps a file's headers with it, so ours say what this machine takes.
const ElfHeader& own_header() {
    static const char marker = 0;
    Dl_info info{};
    dladdr(&marker, &info);
    return *static_cast<const ElfHeader*>(info.dli_fbase);
}

Text processor_name(const ElfHeader& header) {
    const int bits = header.e_ident[EI_CLASS] == ELFCLASS32 ? 32 : 64;
    switch (header.e_machine) {
    case EM_386:
    case EM_X86_64:
        return {translatable("{1}-bit x86"), bits};
    case EM_ARM:
    case EM_AARCH64:
        return {translatable("{1}-bit ARM"), bits};
    case EM_RISCV:
        return {translatable("{1}-bit RISC-V"), bits};
    default:
        return {translatable("{1}-bit, of type {2}"), bits, header.e_machine};
    }
}

} // namespace

void check_headers(std::istream& file, std::uint64_t size) {
    ElfHeader header{};
    file.read(reinterpret_cast<char*>(&header), sizeof header);
    const std::string_view start(reinterpret_cast<const char*>(header.e_ident), SELFMAG);
    if (start != ELFMAG) {
        throw Error(not_a_library(start));
    }
    require_bytes(size, 0, sizeof header);

    // These fields lie at the same places in every kind of ELF file.
    const ElfHeader& own = own_header();
    if (header.e_ident[EI_CLASS] != own.e_ident[EI_CLASS] ||
        header.e_ident[EI_DATA] != own.e_ident[EI_DATA] || header.e_machine != own.e_machine) {
        if (is_android && is_linked_with_glibc(file)) {
            throw Error(built_for_a_desktop()); // The right processor alone would not help.
        }
        throw Error(Text("It was built for another kind of processor ({1}). This one is {2}",
                         processor_name(header), processor_name(own)));
    }
    if (header.e_type != ET_DYN || header.e_phentsize != sizeof(ElfSegment)) {
        throw Error("It is a program or an object file, not a library");
    }
    require_bytes(size, header.e_shoff, std::uint64_t{header.e_shnum} * header.e_shentsize);
    require_bytes(size, header.e_phoff, header.e_phnum * sizeof(ElfSegment));
    file.seekg(static_cast<std::streamoff>(header.e_phoff));
    for (int index = 0; index < header.e_phnum; ++index) {
        ElfSegment segment{};
        file.read(reinterpret_cast<char*>(&segment), sizeof segment);
        require_bytes(size, segment.p_offset, segment.p_filesz);
    }
}

#else

// The loader of macOS checks a file's size and processor for itself.
void check_headers(std::istream& file, std::uint64_t /*size*/) {
    std::string start(4, '\0');
    file.read(start.data(), std::ssize(start));
    if (start != "\xCF\xFA\xED\xFE" && start != "\xCA\xFE\xBA\xBE") {
        throw Error(not_a_library(start));
    }
}

#endif

} // namespace kansosen
