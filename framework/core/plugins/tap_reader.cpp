#include "core/plugins/tap_reader.hpp"

#include "core/base/language.hpp"
#include "core/base/unicode.hpp"
#include "core/plugins/view_reader.hpp"

namespace kansosen {
namespace {

constexpr std::size_t max_tap_text_bytes = 256;

class TapReader {
public:
    TapReader(const ks_game& game, std::vector<Target> targets)
        : m_game(game), m_targets(std::move(targets)) {}

    std::vector<Tap> read(const ks_taps_extension& table, const Position& position, Move move) {
        require(table.describe != nullptr, "has an incomplete taps/1 table");
        const std::string tag = language();
        const ks_tap_sink sink{sizeof(ks_tap_sink), tag.c_str(), this, &receive};
        // NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): require() has thrown for null.
        const ks_status status = table.describe(position.handle(), move, &sink);
        if (m_fault) {
            std::rethrow_exception(m_fault);
        }
        require(status == KS_OK, "failed to describe a move's taps");
        require(m_taps.size() == m_targets.size(), "described fewer taps than a move has");
        return std::move(m_taps);
    }

private:
    // Exceptions must not pass through the plugin, so the first one waits for it to return.
    static void receive(void* context, const ks_tap* given) noexcept {
        auto& self = *static_cast<TapReader*>(context);
        try {
            if (!self.m_fault) {
                self.require(given != nullptr, "described a null tap");
                // NOLINTNEXTLINE(clang-analyzer-core.NonNullParamChecker): as above.
                self.add(detail::read_sized(*given));
            }
        } catch (...) {
            self.m_fault = std::current_exception();
        }
    }

    void require(bool condition, const char* fault) const {
        if (!condition) {
            throw GameFault(m_game, fault);
        }
    }

    [[nodiscard]] std::string line(const char* given) const {
        std::string text = detail::text_or_empty(given);
        require(text.size() <= max_tap_text_bytes && is_utf8(text) &&
                    text.find_first_of("\r\n") == std::string::npos,
                "gave a tap a text that is not one line of UTF-8 of at most 256 bytes");
        return text;
    }

    void add(const ks_tap& given) {
        require(m_taps.size() < m_targets.size(), "described more taps than a move has");
        require(given.role >= 0 && given.role <= KS_TAP_CHOICE, "gave a tap an unknown role");
        Tap tap{m_targets[m_taps.size()], given.role, line(given.prompt)};
        require((tap.role == KS_TAP_CHOICE) == (tap.target >= KS_FIRST_CHOICE),
                "must give choices, and no other taps, targets from KS_FIRST_CHOICE up");
        require(tap.role != KS_TAP_TO || m_holds_piece,
                R"(has a "to" tap that follows no "from". A new piece needs "place")");
        m_holds_piece = m_holds_piece || tap.role == KS_TAP_FROM;
        if (tap.role == KS_TAP_CHOICE) {
            tap.label = line(given.label);
            require(!tap.label.empty(), "offered a choice without a label");
            if (given.piece != nullptr) {
                tap.piece = read_piece(m_game, *given.piece);
            }
        }
        m_taps.push_back(std::move(tap));
    }

    const ks_game& m_game;
    std::vector<Target> m_targets;
    std::vector<Tap> m_taps;
    bool m_holds_piece = false;
    std::exception_ptr m_fault;
};

} // namespace

bool describes_taps(const ks_game& game) {
    return find_extension<ks_taps_extension>(game, KS_EXTENSION_TAPS) != nullptr;
}

std::vector<Tap> read_taps(const Position& position, Move move) {
    const std::vector<Target> targets = position.taps(move);
    const auto* table = find_extension<ks_taps_extension>(position.game(), KS_EXTENSION_TAPS);
    if (table != nullptr && !targets.empty()) {
        return TapReader(position.game(), targets).read(detail::read_sized(*table), position, move);
    }
    return assumed_taps(targets);
}

std::vector<Tap> assumed_taps(const std::vector<Target>& targets) {
    if (targets.size() == 1) {
        return {Tap{targets.front()}};
    }
    std::vector<Tap> taps;
    taps.reserve(targets.size());
    for (const Target target : targets) {
        taps.push_back(taps.empty() ? Tap::from(target) : Tap::to(target));
    }
    return taps;
}

} // namespace kansosen
