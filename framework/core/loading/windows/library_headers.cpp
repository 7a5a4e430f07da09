#include "core/loading/library_headers.hpp"

#include <windows.h>

namespace kansosen {
namespace {

template <class Header>
Header read_header(std::istream& file, std::uint64_t size, std::uint64_t offset) {
    Header header{};
    require_bytes(size, offset, sizeof header);
    file.seekg(static_cast<std::streamoff>(offset));
    file.read(reinterpret_cast<char*>(&header), sizeof header);
    return header;
}

WORD own_machine() {
    const auto* start = reinterpret_cast<const char*>(GetModuleHandleW(nullptr));
    const LONG offset = reinterpret_cast<const IMAGE_DOS_HEADER*>(start)->e_lfanew;
    return reinterpret_cast<const IMAGE_NT_HEADERS*>(start + offset)->FileHeader.Machine;
}

Text processor_name(WORD machine) {
    switch (machine) {
    case IMAGE_FILE_MACHINE_I386:
        return {translatable("{1}-bit x86"), 32};
    case IMAGE_FILE_MACHINE_AMD64:
        return {translatable("{1}-bit x86"), 64};
    case IMAGE_FILE_MACHINE_ARMNT:
        return {translatable("{1}-bit ARM"), 32};
    case IMAGE_FILE_MACHINE_ARM64:
        return {translatable("{1}-bit ARM"), 64};
    default:
        return std::to_string(machine);
    }
}

} // namespace

// The loader would refuse these files too, but says only that they are not valid.
void check_headers(std::istream& file, std::uint64_t size) {
    std::string start(4, '\0');
    file.read(start.data(), std::ssize(start));
    if (!start.starts_with("MZ")) {
        throw Error(not_a_library(start));
    }
    std::uint64_t offset =
        static_cast<DWORD>(read_header<IMAGE_DOS_HEADER>(file, size, 0).e_lfanew);
    if (read_header<DWORD>(file, size, offset) != IMAGE_NT_SIGNATURE) {
        throw Error("It is not a library");
    }
    const auto header = read_header<IMAGE_FILE_HEADER>(file, size, offset + sizeof(DWORD));
    if (header.Machine != own_machine()) {
        throw Error(Text("It was built for another kind of processor ({1}). This one is {2}",
                         processor_name(header.Machine), processor_name(own_machine())));
    }
    if ((header.Characteristics & IMAGE_FILE_DLL) == 0) {
        throw Error("It is a program or an object file, not a library");
    }
    offset += sizeof(DWORD) + sizeof header + header.SizeOfOptionalHeader;
    for (int index = 0; index < header.NumberOfSections; ++index) {
        const auto section = read_header<IMAGE_SECTION_HEADER>(file, size, offset);
        require_bytes(size, section.PointerToRawData, section.SizeOfRawData);
        offset += sizeof section;
    }
    // MinGW's symbols come last, and then their names, which begin with their size.
    if (header.PointerToSymbolTable != 0) {
        offset = header.PointerToSymbolTable +
                 std::uint64_t{header.NumberOfSymbols} * IMAGE_SIZEOF_SYMBOL;
        require_bytes(size, offset, read_header<DWORD>(file, size, offset));
    }
}

} // namespace kansosen
