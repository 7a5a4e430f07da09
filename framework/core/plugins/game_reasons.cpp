#include "core/plugins/game_reasons.hpp"

#include "core/base/language.hpp"
#include "core/base/unicode.hpp"

#include <kansosen/sdk/detail/explain_export.hpp>

namespace kansosen {
namespace {

struct ReasonList {
    std::vector<Reason> reasons;
    bool is_sound = true;

    static void add(void* context, const ks_reason* given) noexcept {
        auto& self = *static_cast<ReasonList*>(context);
        const ks_reason reason = given != nullptr ? detail::read_sized(*given) : ks_reason{};
        self.is_sound =
            self.is_sound && self.reasons.size() < KS_MAX_REASONS && reason.code != nullptr &&
            reason.line != nullptr && reason.line_length >= 1 &&
            reason.line_length <= KS_MAX_PLIES &&
            reason.argument_count <= KS_MAX_REASON_ARGUMENTS &&
            (reason.arguments != nullptr || reason.argument_count == 0) &&
            std::count(reason.arguments, reason.arguments + reason.argument_count, nullptr) == 0 &&
            detail::guarded(nullptr,
                            [&] { self.reasons.push_back(detail::read_reason(reason)); }) == KS_OK;
    }
};

bool is_legal_line(Position position, const std::vector<Move>& line) {
    for (const Move move : line) {
        if (std::ranges::count(position.legal_moves(), move) == 0) {
            return false;
        }
        position.play(move);
    }
    return true;
}

} // namespace

std::vector<Explanation> game_reasons(const Position& position, const Comparison& comparison) {
    const auto* given = find_extension<ks_explain_extension>(position.game(), KS_EXTENSION_EXPLAIN);
    if (given == nullptr) {
        return {};
    }
    const auto require = [&](bool condition, const char* fault) {
        if (!condition) {
            throw GameFault(position.game(), fault);
        }
    };
    const ks_explain_extension table = detail::read_sized(*given);
    if (table.explain == nullptr || table.describe == nullptr) {
        throw GameFault(position.game(), "has an incomplete explain/1 table");
    }
    const ks_comparison lines{sizeof(ks_comparison), detail::count_of(comparison.played),
                              comparison.played.data(), detail::count_of(comparison.best),
                              comparison.best.data()};
    ReasonList list;
    require(table.explain(position.handle(), &lines, &ReasonList::add, &list) == KS_OK,
            "failed to explain a move");
    require(list.is_sound, "gave a reason without a code or a line, or past the limits");

    std::vector<Explanation> found;
    for (const Reason& reason : list.reasons) {
        require(is_legal_line(position, reason.line),
                "gave a reason whose line has an illegal move");
        const detail::TextBuffer text(language());
        const ks_status status = detail::with_abi_reason(
            reason, [&](const ks_reason* lent) { return table.describe(lent, text.sink()); });
        require(status == KS_OK && !text.text().empty(), "failed to put a reason into words");
        found.push_back({reason, excerpt(text.text(), 300)});
    }
    return found;
}

std::string own_mistake_kind(const ks_game& game, std::string_view code) {
    const auto* given = find_extension<ks_explain_extension>(game, KS_EXTENSION_EXPLAIN);
    const auto name = given != nullptr ? detail::read_sized(*given).mistake_kind : nullptr;
    if (name == nullptr) {
        return {};
    }
    const detail::TextBuffer text(language());
    if (name(std::string(code).c_str(), text.sink()) != KS_OK) {
        throw GameFault(game, "failed to name a kind of mistake");
    }
    return excerpt(text.text(), 80);
}

} // namespace kansosen
