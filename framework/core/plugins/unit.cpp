#include "core/plugins/unit.hpp"

#include "core/base/language.hpp"
#include "core/base/unicode.hpp"

#include <kansosen/sdk/position.hpp>

namespace kansosen {

std::optional<std::string> own_amount(const ks_game& game, std::int64_t count) {
    const auto* given = find_extension<ks_unit_extension>(game, KS_EXTENSION_UNIT);
    const auto amount = given != nullptr ? detail::read_sized(*given).amount : nullptr;
    const detail::TextBuffer text(language());
    if (amount == nullptr || amount(count, text.sink()) != KS_OK || text.text().empty()) {
        return std::nullopt;
    }
    return excerpt(text.text());
}

std::string amount_text(const ks_game& game, std::int64_t count) {
    const Text points = count == 1 ? Text("1 point") : Text("{1} points", grouped_digits(count));
    return own_amount(game, count).value_or(localised(points));
}

} // namespace kansosen
