#include "core/record/match.hpp"

#include "core/base/identity.hpp"
#include "core/record/clock.hpp"
#include "reading/annotations.hpp"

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
    if (seating.clock) {
        m_record.tags[time_control_tag] = write_time_control(*seating.clock);
    }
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
    const bool is_timed = is_played_on_clock(m_record);
    const std::int32_t left = is_timed ? time_left(m_record, m_line, to_move()) : 0;
    m_line.play(move);
    try {
        end_if_played_out();
    } catch (const Error&) {
        m_line.truncate(m_line.length() - 1);
        throw;
    }
    m_record.moves.push_back(m_line.moves().back().text);
    m_record.updated_at = now_ms();
    if (is_timed) {
        enter_time(left);
    }
}

void Match::enter_time(std::int32_t left_before) {
    const PlayedMove& played = m_line.moves().back();
    const std::int32_t spent = std::exchange(m_record.turn_ms, 0);
    if (!played.is_forced_pass()) {
        m_record.times.resize(m_line.length());
        m_record.times.back() = {
            spent, left_after(time_control_of(m_record).value(), played, left_before, 0)};
    }
}

void Match::spend(std::int64_t milliseconds) {
    if (!is_over() && is_played_on_clock(m_record)) {
        m_record.turn_ms += static_cast<std::int32_t>(
            std::clamp<std::int64_t>(milliseconds, 0, time_left(m_record, m_line, to_move())));
    }
}

bool Match::is_time_up() const {
    return !is_over() && is_played_on_clock(m_record) &&
           time_left(m_record, m_line, to_move()) == 0;
}

void Match::lose_on_time() {
    m_record.updated_at = now_ms();
    m_record.ending = {
        .kind = Ending::Kind::out_of_time, .winner = other(to_move()), .time = m_record.updated_at};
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
        m_record.times.resize(std::min(m_record.times.size(), m_line.length()));
    }
    m_record.turn_ms = 0;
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
