#include "core/archive/text_turns.hpp"

#include "core/board/likeness.hpp"
#include "core/plugins/view_reader.hpp"

#include <kansosen/sdk/random.hpp>

#include <algorithm>
#include <numeric>

namespace kansosen {
namespace {

constexpr int samples_in_a_round = 32;
constexpr int most_sample_rounds = 16;
constexpr int turn_trials = 6;
constexpr std::size_t most_turned_cells = 400;

// What a cell or a character was in each sample. Values are numbered as they first appear, so a
// cell has the same history as the character that stands for it.
class History {
public:
    void add(std::uint64_t value) {
        const auto number = std::ranges::find(m_values, value) - m_values.begin();
        if (number == std::ssize(m_values)) {
            m_values.push_back(value);
        }
        m_digest = mix(m_digest + 1 + static_cast<std::uint64_t>(number));
    }

    [[nodiscard]] bool varies() const { return m_values.size() > 1; }
    [[nodiscard]] std::uint64_t digest() const { return m_digest; }

private:
    std::vector<std::uint64_t> m_values;
    std::uint64_t m_digest = 0;
};

std::uint64_t look_of(const std::optional<Piece>& piece) {
    return piece ? mix(mix(static_cast<std::uint64_t>(piece->owner) + 2) + piece->count) +
                       static_cast<std::uint64_t>(piece->shape)
                 : 0;
}

Position random_end(Position position, Random& random) {
    MoveBuffer moves;
    position.legal_moves(moves);
    for (int ply = 0; ply < KS_MAX_PLIES && !moves.empty(); ++ply) {
        position.play(random.pick(moves));
        position.legal_moves(moves);
    }
    return position;
}

class TextSurvey {
public:
    explicit TextSurvey(const Position& start)
        : m_board(read_view(start, 0).cells), m_cells(m_board.size()),
          m_characters(start.text_without_history().size()) {}

    // False if the position is not laid out as the start is.
    bool add(const Position& position) {
        const std::string text = position.text_without_history();
        const std::vector<Cell> cells = read_view(position, 0).cells;
        if (text.size() != m_characters.size() || cells.size() != m_cells.size()) {
            return false;
        }
        for (std::size_t at = 0; at < text.size(); ++at) {
            m_characters[at].add(static_cast<unsigned char>(text[at]));
        }
        for (std::size_t at = 0; at < cells.size(); ++at) {
            m_cells[at].add(look_of(cells[at].piece));
        }
        return true;
    }

    // The cells whose characters are known, each with its character's index as its target.
    [[nodiscard]] std::vector<TargetArea> areas() const {
        std::vector<TargetArea> found;
        for (std::size_t at = 0; at < m_cells.size(); ++at) {
            const std::uint64_t digest = m_cells[at].digest();
            if (m_cells[at].varies() &&
                std::ranges::count(m_characters, digest, &History::digest) == 1) {
                const auto match = std::ranges::find(m_characters, digest, &History::digest);
                found.push_back({.target = static_cast<Target>(match - m_characters.begin()),
                                 .bounds = m_board[at].bounds});
            }
        }
        return found;
    }

    [[nodiscard]] std::size_t cell_count() const { return m_cells.size(); }

private:
    std::vector<Cell> m_board;
    std::vector<History> m_cells;
    std::vector<History> m_characters;
};

std::vector<TargetArea> cells_in_text(const Position& start) {
    TextSurvey survey(start);
    Random random(1);
    if (survey.cell_count() > most_turned_cells || !survey.add(start)) {
        return {};
    }
    for (int round = 0; round < most_sample_rounds && survey.areas().size() < survey.cell_count();
         ++round) {
        for (int sample = 0; sample < samples_in_a_round; ++sample) {
            if (!survey.add(random_end(start, random))) {
                return {};
            }
        }
    }
    return survey.areas();
}

// A random game and its image must be alike at every ply.
bool keeps_a_game(const TextTurn& turn, Position here, Random& random) try {
    Position there = Position::parse(here.game(), turned_text(turn, here.text_without_history()));
    for (int ply = 0; ply < KS_MAX_PLIES && !here.is_over(); ++ply) {
        here.play(random.pick(here.legal_moves()));
        const std::string wanted = turned_text(turn, here.text_without_history());
        const std::vector<Move> moves = there.legal_moves();
        const auto image = std::ranges::find_if(
            moves, [&](Move move) { return there.after(move).text_without_history() == wanted; });
        if (image == moves.end()) {
            return false;
        }
        there.play(*image);
        if (!stand_alike(here, there)) {
            return false;
        }
    }
    return true;
} catch (const Error&) {
    return false; // The image is no position, as when discs would hang in the air.
}

} // namespace

std::string turned_text(const TextTurn& turn, const std::string& text) {
    std::string image = text;
    if (turn.size() == text.size()) {
        std::ranges::transform(turn, image.begin(), [&](std::size_t from) { return text[from]; });
    }
    return image;
}

std::vector<TextTurn> find_text_turns(const Position& start) {
    const std::vector<TargetArea> areas = cells_in_text(start);
    std::vector<TextTurn> turns;
    Random random(2);
    for (unsigned kind = 1; kind < 8; ++kind) {
        TextTurn turn(start.text_without_history().size());
        std::iota(turn.begin(), turn.end(), 0);
        if (const auto map = turned_targets(areas, kind)) {
            for (const auto& [from, to] : *map) {
                turn[to] = from;
            }
        }
        bool holds = !std::ranges::is_sorted(turn) && std::ranges::count(turns, turn) == 0;
        for (int trial = 0; holds && trial < turn_trials; ++trial) {
            holds = keeps_a_game(turn, start, random);
        }
        if (holds) {
            turns.push_back(std::move(turn));
        }
    }
    return turns;
}

} // namespace kansosen
