// Guesses who is ahead: by the game's evaluation, or else by a weighted sum of what any game shows.
#pragma once

#include "general/walker.hpp"

#include <charconv>
#include <span>

namespace kansosen::general {

inline constexpr std::size_t most_features = 64;
using Features = std::array<float, most_features>;

// The first features. All are as seat 0 sees them.
enum Feature : std::uint8_t {
    constant_feature,
    turn_feature,
    lead_feature,
    own_mobility_feature,   // Of the seat to move.
    other_mobility_feature, // Of the other seat, when it last moved.
    first_text_feature
};

// By seat: its number of legal moves when it was last to move, or 0 if that is not known.
using Mobility = std::array<std::size_t, 2>;

inline constexpr std::size_t most_words = 24;
inline constexpr std::size_t signs_in_a_word = 128;
inline constexpr std::size_t sign_count = most_words * signs_in_a_word;

// Calls `count(sign, amount)` for what a position's text shows. A sign is a character within one of
// the text's words, which in most notations is a kind of piece, or a word that is a small number.
template <class Count> void read_signs(std::string_view text, Count count) {
    constexpr std::size_t longest_number = 3;
    for (std::size_t word = 0; word < most_words && !text.empty(); ++word) {
        const std::size_t first_sign = word * signs_in_a_word;
        const auto length = static_cast<std::size_t>(
            std::ranges::find_if(text, [](char next) { return next == ' ' || next == ':'; }) -
            text.begin());
        int number = 0;
        if (length <= longest_number &&
            std::from_chars(text.data(), text.data() + length, number).ptr ==
                text.data() + length) {
            count(first_sign, static_cast<float>(number));
        } else {
            for (const char symbol : text.substr(0, length)) {
                count(first_sign + static_cast<unsigned char>(symbol) % signs_in_a_word, 1.F);
            }
        }
        text.remove_prefix(std::min(length + 1, text.size()));
    }
}

// Fills in the features before those of the text.
void read_plain_features(const Position& position, const Mobility& mobility,
                         std::span<float> features);

class Evaluator {
public:
    // Learned weights predict a random game's result, from -1 to 1. Estimates count in this part
    // of that.
    static constexpr double learned_unit = 20'000;

    Evaluator() = default;
    explicit Evaluator(const ks_evaluate_extension& given) : m_given(&given) {}

    // `of_signs` is empty or has sign_count weights.
    Evaluator(const std::array<float, first_text_feature>& plain, std::vector<float> of_signs)
        : m_plain(plain), m_of_signs(std::move(of_signs)) {}

    [[nodiscard]] bool is_given() const { return m_given != nullptr; }
    [[nodiscard]] bool reads_text() const { return !m_of_signs.empty(); }
    [[nodiscard]] bool counts_moves() const { return m_plain[own_mobility_feature] != 0; }

    [[nodiscard]] bool sees_only_scores() const {
        return !is_given() && !reads_text() && !counts_moves();
    }

    // For the seat to move. The text and the mobility are read only if they were asked for above.
    [[nodiscard]] Score estimate(const Position& position, Seat mover, std::string_view text,
                                 const Mobility& mobility) const {
        return is_given() ? m_given->evaluate(position.handle())
                          : learned_estimate(position, mover, text, mobility);
    }

    // What one unit of an estimate adds to the log odds of good players.
    [[nodiscard]] double slope() const;

    // Gives the value its unit, value and expected result.
    void describe(Score estimate, MoveValue& value) const;

private:
    [[nodiscard]] Score learned_estimate(const Position& position, Seat mover,
                                         std::string_view text, const Mobility& mobility) const;

    const ks_evaluate_extension* m_given = nullptr;
    std::array<float, first_text_feature> m_plain{};
    std::vector<float> m_of_signs;
};

} // namespace kansosen::general
