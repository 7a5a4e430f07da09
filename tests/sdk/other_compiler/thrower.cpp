// The template's game, and an AI whose every move is carried by exceptions.
#include "clobber.hpp"

#ifndef _LIBCPP_VERSION
#error "This plugin is there to be built with libc++"
#endif

using namespace kansosen;

namespace {

struct Choice {
    Move move;
};

class Thrower {
public:
    static StrategyInfo info() {
        return {.id = "thrower",
                .name = "Thrower",
                .options = {{.key = "catch",
                             .label = "Catch",
                             .type = KS_OPTION_FLAG,
                             .default_value = "true"}}};
    }

    explicit Thrower(const Settings& settings) : m_catches(settings.flag("catch")) {}

    void search(const Position& /*position*/, const Request& request, SearchHost& host) const {
        if (!m_catches) {
            throw std::runtime_error("Nobody caught this");
        }
        try {
            throw_choice(request.moves);
        } catch (const Choice& choice) {
            host.choose(choice.move);
        }
    }

private:
    // One exception is the standard library's own, which is rethrown and caught by its base.
    static void throw_choice(const std::vector<Move>& moves) {
        try {
            try {
                static_cast<void>(std::stoi("no number"));
            } catch (...) {
                throw;
            }
        } catch (const std::logic_error&) {
            throw Choice{moves.back()};
        }
    }

    bool m_catches;
};

} // namespace

KANSOSEN_PLUGIN({.name = "Thrower"}, game<clobber::Clobber>(), strategy<Thrower>())
