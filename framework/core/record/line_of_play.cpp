#include "core/record/line_of_play.hpp"

#include "core/base/language.hpp"
#include "core/base/unicode.hpp"

namespace kansosen {

std::optional<Move> find_move(const Position& position, std::string_view text) {
    const std::string wanted = ascii_lower(text);
    for (const Move move : position.legal_moves()) {
        if (ascii_lower(position.move_text(move)) == wanted) {
            return move;
        }
    }
    return std::nullopt;
}

std::vector<std::string> line_texts(Position position, std::span<const Move> moves) {
    std::vector<std::string> texts;
    for (const Move move : moves) {
        texts.push_back(position.move_text(move));
        position.play(move);
    }
    return texts;
}

std::optional<Move> forced_pass(const Position& position) {
    const std::vector<Move> legal = position.legal_moves();
    const bool is_forced = legal.size() == 1 && position.is_pass(legal[0]);
    return is_forced ? std::optional(legal[0]) : std::nullopt;
}

LineOfPlay::LineOfPlay(Game game, Position start) : m_game(std::move(game)) {
    m_positions.push_back(std::move(start));
}

std::vector<std::string> LineOfPlay::move_texts() const {
    std::vector<std::string> texts;
    texts.reserve(m_moves.size());
    std::ranges::transform(m_moves, std::back_inserter(texts), &PlayedMove::text);
    return texts;
}

std::size_t LineOfPlay::number_at(std::size_t ply) const {
    const auto before = std::span(m_moves).first(std::min(ply, length()));
    return 1 + before.size() - std::ranges::count_if(before, &PlayedMove::is_forced_pass);
}

std::size_t LineOfPlay::ply_of_number(std::size_t number) const {
    std::size_t ply = 0;
    for (std::size_t passed = 1; passed < number && ply < length(); ++ply) {
        passed += m_moves[ply].is_forced_pass() ? 0 : 1;
    }
    return ply;
}

std::string LineOfPlay::name_at(std::size_t ply) const {
    return at(ply).move_name(m_moves.at(ply).move, language());
}

void LineOfPlay::play(Move move) {
    const Position& position = current();
    thread_local MoveBuffer legal; // Large files pass millions of moves through here.
    position.legal_moves(legal);
    if (std::ranges::count(legal, move) == 0) {
        throw illegal("#" + std::to_string(move));
    }
    if (length() == KS_MAX_PLIES) {
        throw GameFault(position.game(), Text("has not ended after {1} moves", KS_MAX_PLIES));
    }
    PlayedMove played{.move = move,
                      .seat = position.to_move(),
                      .text = position.move_text(move),
                      .is_pass = position.is_pass(move),
                      .was_forced = legal.size() == 1};
    Position next = position.after(move);
    next.legal_moves(legal);
    if (next.is_over() != legal.empty()) {
        throw GameFault(position.game(), "disagrees with itself on whether the game is over");
    }
    m_positions.push_back(std::move(next));
    m_moves.push_back(std::move(played));
}

void LineOfPlay::play(std::string_view text) {
    const std::optional<Move> move = find_move(current(), text);
    if (!move) {
        throw illegal(excerpt(text));
    }
    play(*move);
}

void LineOfPlay::play_after_any_pass(std::string_view text) {
    const std::size_t before = length();
    if (const std::optional<Move> pass = forced_pass(current());
        pass && !find_move(current(), text)) {
        play(*pass);
    }
    try {
        play(text);
    } catch (...) {
        truncate(before);
        throw;
    }
}

void LineOfPlay::play_forced_passes() {
    while (const std::optional<Move> pass = forced_pass(current())) {
        play(*pass);
    }
}

void LineOfPlay::reserve(std::size_t length) {
    m_moves.reserve(length);
    m_positions.reserve(length + 1);
}

void LineOfPlay::truncate(std::size_t length) {
    while (m_moves.size() > length) {
        m_moves.pop_back();
        m_positions.pop_back();
    }
}

LineOfPlay LineOfPlay::up_to(std::size_t length) const {
    LineOfPlay shorter = *this;
    shorter.truncate(length);
    return shorter;
}

InvalidInput LineOfPlay::illegal(const std::string& text) const {
    if (current().is_over()) {
        return InvalidInput("Move {1}, \"{2}\", comes after the end of the game",
                            number_at(length()), text);
    }
    std::vector<std::string> legal;
    for (const Move move : current().legal_moves()) {
        legal.push_back(current().move_text(move));
    }
    return InvalidInput("Move {1}, \"{2}\", is not legal. {3} can play: {4}", number_at(length()),
                        text, m_game.seat_name(current().to_move()),
                        excerpt(join(legal, " "), 200));
}

} // namespace kansosen
