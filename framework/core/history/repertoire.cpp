#include "core/history/repertoire.hpp"

#include "core/base/identity.hpp"
#include "core/base/language.hpp"
#include "core/board/opening.hpp"
#include "core/board/symmetry.hpp"
#include "core/history/attachment_formats.hpp"
#include "core/record/variations.hpp"

namespace kansosen {
namespace {

// Lines of other rules, or of a game that is missing, wait where no query meets them.
std::string repertoire_kind_name(const Game& game) {
    return "repertoire/" + game.id() + "/" + std::to_string(game.rules_version());
}

RepertoireLine read_repertoire_line(const Game& game, const Attachment& stored) {
    const Json document = parse_document(stored.data, repertoire_format);
    LineOfPlay line(game, game.parse(text_field(document, "start")));
    for (const std::string& move : text_list_field(document, "moves")) {
        line.play(move);
    }
    const auto seat = static_cast<Seat>(integer_field(document, "seat", 0, 1));
    if (line.length() > Repertoire::most_plies || !has_move_to_drill(line, seat)) {
        throw bad_field("moves");
    }
    return {stored.id, std::move(line), seat,
            static_cast<int>(integer_field(document, "streak", 0, 1000)), stored.order};
}

AttachmentKind repertoire_kind(const Game& game, std::vector<RepertoireLine>& found) {
    return {repertoire_kind_name(game), Text("A line of your repertoire"),
            [game, &found](const Attachment& stored) {
                found.push_back(read_repertoire_line(game, stored));
            }};
}

// How many moves the line has in common with the image that is most like it.
std::size_t shared_length(const LineOfPlay& line, const std::vector<LineOfPlay>& images) {
    std::size_t most = 0;
    for (const LineOfPlay& image : images) {
        most = std::max(most, common_length(line, image));
    }
    return most;
}

} // namespace

bool has_move_to_drill(const LineOfPlay& line, Seat seat) {
    return std::ranges::any_of(line.moves(), [seat](const PlayedMove& move) {
        return move.seat == seat && !move.is_pass;
    });
}

std::string with_side(const std::string& name, const Game& game, Seat seat) {
    // TRANSLATORS: An opening or a game, and a side: "Tiger, as Black".
    return localised(Text("{1}, as {2}", name, game.seat_name(seat)));
}

std::string repertoire_title(const RepertoireLine& kept) {
    const Game& game = kept.line.game();
    const std::optional<Opening> opening = opening_of(kept.line);
    return with_side(opening ? opening->name : game.name(), game, kept.seat);
}

void sort_by_moves(std::vector<RepertoireLine>& lines) {
    std::ranges::sort(lines, [](const RepertoireLine& one, const RepertoireLine& other) {
        const std::pair side(one.line.game().id(), one.seat);
        const std::pair other_side(other.line.game().id(), other.seat);
        if (side != other_side) {
            return side < other_side;
        }
        return std::ranges::lexicographical_compare(one.line.moves(), other.line.moves(), {},
                                                    &PlayedMove::move, &PlayedMove::move);
    });
}

Repertoire::Addition Repertoire::add(const LineOfPlay& line, Seat seat, std::int64_t now) {
    if (!has_move_to_drill(line, seat)) {
        throw InvalidInput("{1} has no move in this line", line.game().seat_name(seat));
    }
    if (line.length() > most_plies) {
        throw InvalidInput("A line of your repertoire has at most {1} moves", most_plies);
    }
    const std::vector<LineOfPlay> images = Symmetries(line.start()).images(line);
    const std::vector<RepertoireLine> all = lines(line.game());
    std::vector<RepertoireLine> outgrown;
    for (const RepertoireLine& kept : all) {
        if (kept.seat != seat || kept.line.start().text() != line.start().text()) {
            continue;
        }
        const std::size_t shared = shared_length(kept.line, images);
        if (shared == line.length()) {
            return Addition::known;
        }
        if (shared == kept.line.length()) {
            outgrown.push_back(kept);
        }
    }
    if (all.size() - outgrown.size() >= most_lines) {
        throw InvalidInput("A game's repertoire has at most {1} lines. Remove one first",
                           most_lines);
    }
    // First, so that a failure loses no line.
    save({.id = new_uuid(), .line = line, .seat = seat, .due = now});
    for (const RepertoireLine& kept : outgrown) {
        remove(kept);
    }
    return outgrown.empty() ? Addition::added : Addition::extended;
}

std::vector<RepertoireLine> Repertoire::lines(const Game& game) {
    std::vector<RepertoireLine> found;
    m_store.attachments().read(repertoire_kind(game, found), {});
    return found;
}

void Repertoire::reschedule(const RepertoireLine& kept) {
    const std::string kind = repertoire_kind_name(kept.line.game());
    if (!m_store.results().attachments({.kind = kind, .id = kept.id}).empty()) {
        save(kept);
    }
}

void Repertoire::remove(const RepertoireLine& kept) {
    m_store.results().detach(kept.id, repertoire_kind_name(kept.line.game()));
}

void Repertoire::save(const RepertoireLine& kept) {
    Json document = new_document(repertoire_format);
    document["start"] = kept.line.start().text();
    document["moves"] = kept.line.move_texts();
    document["seat"] = kept.seat;
    document["streak"] = kept.streak;
    std::vector<RepertoireLine> replaced;
    m_store.attachments().write(repertoire_kind(kept.line.game(), replaced),
                                {.id = kept.id, .order = kept.due, .data = json_text(document)});
}

} // namespace kansosen
