#include "core/plugins/library_file.hpp"

#include "core/base/edition.hpp"

#include <kansosen/sdk/error.hpp>

#include <array>
#include <fstream>

#ifdef __ELF__
#include <dlfcn.h>
#include <link.h>
#endif

namespace kansosen {
namespace {

#ifdef __ELF__

using ElfHeader = ElfW(Ehdr);
using ElfSegment = ElfW(Phdr);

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
        return {"{1}-bit x86", bits};
    case EM_ARM:
    case EM_AARCH64:
        return {"{1}-bit ARM", bits};
    case EM_RISCV:
        return {"{1}-bit RISC-V", bits};
    default:
        return {"{1}-bit, of type {2}", bits, header.e_machine};
    }
}

Text not_a_library(std::string_view start) {
    if (start.starts_with("MZ")) {
        return "It was built for Windows, not for this system";
    }
    if (start.starts_with("\xCF\xFA\xED\xFE") || start.starts_with("\xCA\xFE\xBA\xBE")) {
        return "It was built for macOS, not for this system";
    }
    if (start.starts_with("PK") || start.starts_with("\x1F\x8B")) {
        return "It is an archive, not a library. Unpack it first";
    }
    return "It is not a library";
}

void check_headers(std::istream& file, std::uint64_t size) {
    const auto require_bytes = [size](std::uint64_t offset, std::uint64_t length) {
        if (offset > size || length > size - offset) {
            throw Error(Text("It is cut short at {1} bytes. Copy or download it again", size));
        }
    };
    ElfHeader header{};
    file.read(reinterpret_cast<char*>(&header), sizeof header);
    const std::string_view start(reinterpret_cast<const char*>(header.e_ident), SELFMAG);
    if (start != ELFMAG) {
        throw Error(not_a_library(start));
    }
    require_bytes(0, sizeof header);

    // These fields lie at the same places in every kind of ELF file.
    const ElfHeader& own = own_header();
    if (header.e_ident[EI_CLASS] != own.e_ident[EI_CLASS] ||
        header.e_ident[EI_DATA] != own.e_ident[EI_DATA] || header.e_machine != own.e_machine) {
        throw Error(Text("It was built for another kind of processor ({1}). This one is {2}",
                         processor_name(header), processor_name(own)));
    }
    if (header.e_type != ET_DYN || header.e_phentsize != sizeof(ElfSegment)) {
        throw Error("It is a program or an object file, not a library");
    }
    require_bytes(header.e_shoff, std::uint64_t{header.e_shnum} * header.e_shentsize);
    require_bytes(header.e_phoff, header.e_phnum * sizeof(ElfSegment));
    file.seekg(static_cast<std::streamoff>(header.e_phoff));
    for (int index = 0; index < header.e_phnum; ++index) {
        ElfSegment segment{};
        file.read(reinterpret_cast<char*>(&segment), sizeof segment);
        require_bytes(segment.p_offset, segment.p_filesz);
    }
}

#else

// The loaders of Windows and macOS check a file's size for themselves.
void check_headers(std::istream& /*file*/, std::uint64_t /*size*/) {}

#endif

} // namespace

FileStamp stamp_of(const Path& path) {
    std::error_code no_size;
    std::error_code no_time;
    const auto size = std::filesystem::file_size(path, no_size);
    const auto time = std::filesystem::last_write_time(path, no_time);
    if (no_size || no_time) {
        return {};
    }
    return {static_cast<std::int64_t>(size),
            static_cast<std::int64_t>(time.time_since_epoch().count())};
}

void check_library_file(const Path& path) {
    if (is_packed(path)) {
        return; // There is no file to read, and the package's signature covers it.
    }
    std::error_code cause;
    if (!std::filesystem::is_regular_file(path, cause)) {
        throw Error(cause ? Text("It cannot be read: {1}", cause.message())
                          : Text("It is not an ordinary file"));
    }
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw Error(Text("It cannot be read: {1}", std::generic_category().message(errno)));
    }
    const std::int64_t size = stamp_of(path).size;
    if (size <= 0) {
        throw Error("It is empty. Copy or download it again");
    }
    check_headers(file, static_cast<std::uint64_t>(size));
}

} // namespace kansosen
