#include "core/plugins/refusal.hpp"

#include "core/base/language.hpp"
#include "core/base/unicode.hpp"

namespace kansosen {

std::string own_refusal(const Position& position, const std::vector<Target>& taps) {
    const auto* given = find_extension<ks_refusal_extension>(position.game(), KS_EXTENSION_REFUSAL);
    if (given == nullptr) {
        return {};
    }
    const auto require = [&](bool condition, const char* fault) {
        if (!condition) {
            throw GameFault(position.game(), fault);
        }
    };
    const auto ask = detail::read_sized(*given).why_illegal;
    if (ask == nullptr) {
        throw GameFault(position.game(), "has an incomplete refusal/1 table");
    }
    const detail::TextBuffer text(language());
    require(ask(position.handle(), taps.data(), detail::count_of(taps), text.sink()) == KS_OK,
            "failed to say why a tap is illegal");
    std::string line = text.text();
    require(line.size() <= KS_MAX_REFUSAL && is_utf8(line) &&
                std::ranges::none_of(line, [](unsigned char byte) { return byte < ' '; }),
            "refused a tap with a text that is not one line of UTF-8 of at most 240 bytes");
    return line;
}

} // namespace kansosen
