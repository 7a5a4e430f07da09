#include "core/record/match.hpp"

#include "core/base/identity.hpp"

namespace kansosen {

Match::Match(LineOfPlay line, OptionValues options, Seating seating)
    : m_line(std::move(line)), m_record{.id = new_uuid(),
                                        .game = game().id(),
                                        .rules_version = game().rules_version(),
                                        .options = std::move(options),
                                        .start = m_line.start().text(),
                                        .moves = m_line.move_texts(),
                                        .players = std::move(seating.players),
                                        .chooser = seating.chooser,
                                        .origin = seating.origin,
                                        .started_at = now_ms(),
                                        .updated_at = now_ms()} {
    end_if_played_out();
}

Match::Match(const Game& game, Record record)
    : m_line(replay(game, record)), m_record(std::move(record)) {
    end_if_played_out();
}

void Match::play(Move move) {
    if (is_over()) {
        throw InvalidInput("The game is over");
    }
    m_line.play(move);
    try {
        end_if_played_out();
    } catch (const Error&) {
        m_line.truncate(m_line.length() - 1);
        throw;
    }
    m_record.moves.push_back(m_line.moves().back().text);
    m_record.updated_at = now_ms();
}

Seat Match::resigner() const {
    if (is_over() || (player(0).ai && player(1).ai)) {
        return nobody;
    }
    return m_record.lone_person() != nobody ? m_record.lone_person() : to_move();
}

void Match::resign() {
    const Seat seat = resigner();
    if (seat == nobody) {
        throw InvalidInput("Nobody can resign now");
    }
    m_record.updated_at = now_ms();
    m_record.ending = {
        .kind = Ending::Kind::resigned, .winner = other(seat), .time = m_record.updated_at};
}

bool Match::can_take_back() const {
    return (is_over() && !position().is_over()) || last_choice();
}

void Match::take_back() {
    if (!can_take_back()) {
        throw InvalidInput("There is no move to take back");
    }
    if (!is_over() || position().is_over()) {
        m_line.truncate(last_choice().value());
        m_record.moves.resize(m_line.length());
    }
    m_record.has_finished_before = m_record.has_finished_before || is_over();
    m_record.ending.reset();
    note_help(KS_HELP_TAKE_BACK);
}

void Match::change_ai(Seat seat, Player replacement) {
    if (!player(seat).ai || !replacement.ai) {
        throw InvalidInput("Only an AI can be replaced, and only by an AI");
    }
    if (replacement.ai != player(seat).ai) {
        m_record.players.at(seat) = std::move(replacement);
        note_help(m_line.length() > 0 ? KS_HELP_AI_CHANGED : 0);
    }
}

// Against an AI, returning to an only move would just repeat what followed, so such a move is the
// last resort. Two people take turns to undo, and skip only forced passes.
std::optional<std::size_t> Match::last_choice() const {
    std::optional<std::size_t> only_move;
    for (std::size_t ply = m_line.length(); ply-- > 0;) {
        const PlayedMove& played = m_line.moves()[ply];
        if (player(played.seat).ai || played.is_forced_pass()) {
            continue;
        }
        if (!played.was_forced || m_record.lone_person() == nobody) {
            return ply;
        }
        only_move = only_move.value_or(ply);
    }
    return only_move;
}

void Match::end_if_played_out() {
    if (!is_over() && position().is_over()) {
        m_record.ending = {.winner = position().outcome().winner,
                           .scores = game().has_scores() ? std::optional(position().scores())
                                                         : std::nullopt,
                           .time = now_ms()};
    }
}

void Match::note_help(std::uint32_t help) {
    if (!is_over()) {
        m_record.help |= help;
        m_record.updated_at = now_ms();
    }
}

} // namespace kansosen
