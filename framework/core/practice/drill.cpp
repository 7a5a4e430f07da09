#include "core/practice/drill.hpp"

#include "core/board/symmetry.hpp"
#include "core/practice/practice.hpp"

#include <algorithm>
#include <set>

namespace kansosen {
namespace {

// The position says whose move it is, and so which side's repertoire applies.
std::string drill_key(const Position& position) {
    return std::string(position.game().id) + "\n" + position.text_without_history();
}

} // namespace

std::vector<RepertoireLine> whole_repertoire(OpenStore& store, std::int64_t now) {
    Repertoire repertoire(store);
    std::vector<RepertoireLine> all;
    for (const Game& game : store.plugins().games()) {
        for (RepertoireLine& kept : repertoire.lines(game)) {
            if (const std::int64_t latest = now + rest_for(kept.streak); kept.due > latest) {
                kept.due = latest;
                repertoire.reschedule(kept);
            }
            all.push_back(std::move(kept));
        }
    }
    std::ranges::stable_sort(all, {}, &RepertoireLine::due);
    return all;
}

std::optional<Drill> drill_in(OpenStore& store, const std::string& line_id, std::int64_t now) {
    constexpr std::size_t lines_in_a_round = 10;
    const std::vector<RepertoireLine> all = whole_repertoire(store, now);
    std::vector<RepertoireLine> round;
    for (const RepertoireLine& kept : all) {
        const bool is_wanted = line_id.empty() ? kept.due <= now : kept.id == line_id;
        if (is_wanted && round.size() < lines_in_a_round) {
            round.push_back(kept);
        }
    }
    return round.empty() ? std::nullopt : std::optional(Drill(std::move(round), all));
}

Drill::Drill(std::vector<RepertoireLine> round, const std::vector<RepertoireLine>& repertoire)
    : m_round(std::move(round)), m_played(m_round.at(0).line) {
    std::set<std::string> games;
    for (const RepertoireLine& kept : m_round) {
        games.insert(kept.line.game().id());
    }
    std::map<std::string, Symmetries> by_start;
    for (const RepertoireLine& kept : repertoire) {
        if (games.contains(kept.line.game().id())) {
            const Position& start = kept.line.start();
            const Symmetries& ways = by_start.try_emplace(drill_key(start), start).first->second;
            take_in(kept, ways.images(kept.line));
        }
    }
    begin();
}

bool Drill::has_pending() const {
    return !is_finished() && (m_place.move().seat != current().seat || m_place.move().is_pass);
}

void Drill::play_pending() {
    if (has_pending()) {
        advance();
    }
}

Drill::Reply Drill::play(Move move) {
    const std::string text = m_played.current().move_text(move);
    if (text == m_place.move().text) {
        advance();
        return Reply::right;
    }
    const auto [first, last] = m_choices.equal_range(drill_key(m_played.current()));
    // The current line comes first, so its own symmetries go before any other line.
    for (std::size_t index = m_index; index < m_round.size(); ++index) {
        // A line that has a position twice must not be led back to the first time.
        const std::size_t earliest = index == m_index ? m_place.ply : 0;
        const auto found = std::find_if(first, last, [&](const auto& choice) {
            const Place& place = choice.second;
            return place.id == m_round[index].id && place.ply >= earliest &&
                   place.move().text == text;
        });
        if (found != last) {
            if (index != m_index) {
                std::swap(m_round[m_index], m_round[index]);
            }
            m_place = found->second;
            advance();
            return Reply::right;
        }
    }
    if (std::any_of(first, last, [&](const auto& one) { return one.second.move().text == text; })) {
        return Reply::also_yours;
    }
    show_answer();
    return Reply::not_yours;
}

void Drill::show_answer() {
    m_shows_answer = is_asking();
    m_has_slipped = m_has_slipped || m_shows_answer;
}

std::optional<Move> Drill::answer() const {
    return m_shows_answer ? find_move(m_played.current(), m_place.move().text) : std::nullopt;
}

std::optional<RepertoireLine> Drill::rescheduled(std::int64_t now) const {
    if (!is_finished() || current().due > now) {
        return std::nullopt;
    }
    constexpr int longest_streak = 1000; // That the format holds.
    RepertoireLine kept = current();
    kept.streak = m_has_slipped ? 0 : std::min(kept.streak + 1, longest_streak);
    kept.due = now + rest_for(kept.streak);
    return kept;
}

bool Drill::next() {
    if (m_index + 1 == m_round.size()) {
        return false;
    }
    ++m_index;
    begin();
    return true;
}

void Drill::take_in(const RepertoireLine& kept, std::vector<LineOfPlay> images) {
    for (LineOfPlay& one : images) {
        const auto image = std::make_shared<const LineOfPlay>(std::move(one));
        for (std::size_t ply = 0; ply < image->length(); ++ply) {
            if (image->moves()[ply].seat == kept.seat) {
                m_choices.emplace(drill_key(image->at(ply)), Place{kept.id, image, ply});
            }
        }
    }
}

void Drill::begin() {
    m_place = {current().id, std::make_shared<const LineOfPlay>(current().line), 0};
    m_played = current().line.up_to(0);
    m_has_slipped = false;
    m_shows_answer = false;
}

void Drill::advance() {
    m_played.play(m_place.move().text);
    ++m_place.ply;
    m_shows_answer = false;
}

} // namespace kansosen
