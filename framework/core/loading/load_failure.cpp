#include "core/loading/load_failure.hpp"

#include <optional>

namespace kansosen {
namespace {

// Boost wraps the system loader's message, the only useful part, in its own words and an error code
// that misleads.
std::string loader_message(std::string wrapped, const Path& path) {
    // The words between "dlerror" and the colon depend on Boost's version.
    if (const auto colon = wrapped.find(": ", wrapped.find("(dlerror"));
        colon != std::string::npos) {
        wrapped = wrapped.substr(colon + 2, wrapped.rfind("): ") - (colon + 2));
    }
    const std::string own_name = path.string() + ": ";
    return wrapped.starts_with(own_name) ? wrapped.substr(own_name.size()) : wrapped;
}

Text lacks_symbol(const std::string& name) {
    return {translatable("It needs the symbol {1}, which nothing here provides"), name};
}

Text lacks_library(const std::string& name) {
    return {translatable("It needs the library {1}, which is not installed"), name};
}

Text refused_with(const std::string& loader_says) {
    return {translatable("The system cannot load it: {1}"), loader_says};
}

// The name in quotation marks that follows those first words.
std::optional<std::string> name_after(const std::string& first_words, const std::string& message) {
    if (!message.starts_with(first_words + " \"")) {
        return std::nullopt;
    }
    const std::size_t start = first_words.size() + 2;
    return message.substr(start, message.find('"', start) - start);
}

Text explain_bionic(const std::string& loader_says) {
    if (const auto symbol = name_after("cannot locate symbol", loader_says)) {
        return lacks_symbol(*symbol);
    }
    if (const auto library = name_after("library", loader_says)) {
        // Android's libraries have no version after their ending, as libc.so.6 has.
        return library->find(".so.") != std::string::npos ? built_for_a_desktop()
                                                          : lacks_library(*library);
    }
    if (loader_says.find("cannot be smaller than system page size") != std::string::npos) {
        return translatable("It was not built for this device's 16 KB memory pages. Ask its author "
                            "for a newer version");
    }
    return refused_with(loader_says);
}

Text explain_glibc(const std::string& loader_says) {
    constexpr std::string_view no_symbol = "undefined symbol: ";
    if (loader_says.starts_with(no_symbol)) {
        return lacks_symbol(loader_says.substr(no_symbol.size()));
    }
    if (const auto end = loader_says.find(": cannot open shared object file");
        end != std::string::npos) {
        return lacks_library(loader_says.substr(0, end));
    }
    return refused_with(loader_says);
}

} // namespace

Text explain_load_failure(const std::string& report, const Path& file) {
    constexpr std::string_view from_bionic = "dlopen failed: ";
    const std::string message = loader_message(report, file);
    return message.starts_with(from_bionic) ? explain_bionic(message.substr(from_bionic.size()))
                                            : explain_glibc(message);
}

bool is_linked_with_glibc(std::istream& file) {
    // Linkers put the names of the symbol versions that a library needs near its start.
    std::string start(1U << 20U, '\0');
    file.clear();
    file.seekg(0);
    file.read(start.data(), std::ssize(start));
    return start.find("GLIBC_2.") != std::string::npos;
}

Text built_for_a_desktop() {
    return translatable("It was built for a Linux desktop, not for Android. Ask its author for an "
                        "Android version");
}

} // namespace kansosen
