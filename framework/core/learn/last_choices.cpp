#include "core/learn/last_choices.hpp"

namespace kansosen {
namespace {

// As stored, in the order of the enumeration.
constexpr std::array experience_words{"new", "played", "strong"};

std::string experience_key(const Game& game) {
    return "game/" + game.id() + "/experience";
}

} // namespace

std::string last_choices_key(const Game& game) {
    return "game/" + game.id() + "/last/";
}

std::optional<Experience> stated_experience(const Preferences& preferences, const Game& game) {
    const std::string word = preferences.get(experience_key(game));
    for (std::size_t index = 0; index < experience_words.size(); ++index) {
        if (word == experience_words.at(index)) {
            return static_cast<Experience>(index);
        }
    }
    return std::nullopt;
}

void state_experience(Preferences& preferences, const Game& game, Experience experience) {
    preferences.set(experience_key(game),
                    experience_words.at(static_cast<std::size_t>(experience)));
}

bool wants_match(const Preferences& preferences, const Game& game) {
    const Preferences::Values last = preferences.under(last_choices_key(game));
    return last.empty() ? !game.is_puzzle() : last.contains("matched");
}

Preferences::Values opponent_choice(const Game& game, const AiSpec& opponent, bool is_matched) {
    const std::string key = last_choices_key(game);
    return {{key + "opponent", opponent.text()}, {key + "matched", is_matched ? "yes" : ""}};
}

} // namespace kansosen
