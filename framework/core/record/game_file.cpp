#include "core/record/game_file.hpp"

#include "core/base/identity.hpp"
#include "core/base/unicode.hpp"
#include "core/record/clock.hpp"
#include "core/record/decoded_file.hpp"
#include "core/record/record_texts.hpp"
#include "reading/cursor.hpp"

namespace kansosen {
namespace {

// What stands between the records is read as a file of its own.
void read_with_records(const Game& game, std::string_view text,
                       const std::vector<std::string_view>& records,
                       const std::function<void(GameInFile)>& visit) {
    Cursor cursor(text);
    const auto read_up_to = [&](const char* end) {
        const std::size_t lines_before = cursor.line_number() - 1;
        const std::string_view gap =
            cursor.take(static_cast<std::size_t>(end - cursor.rest().data()));
        if (gap.find_first_not_of("[], \t\n\uFEFF") == std::string_view::npos) {
            return;
        }
        const GameFile part{"part", std::string(gap)};
        read_without_records(game, DecodedFile(part), {}, [&](GameInFile found) {
            found.line_number += lines_before;
            for (FileNote& note : found.notes) {
                note.line_number += lines_before;
            }
            visit(std::move(found));
        });
    };
    for (const std::string_view record : records) {
        read_up_to(record.data());
        GameInFile found = game_in_record(game, record);
        found.line_number = cursor.line_number();
        cursor.take(record.size());
        visit(std::move(found));
    }
    read_up_to(text.data() + text.size());
}

std::optional<Ending> ending_of(const Position& last, const std::optional<StatedResult>& stated) {
    if (last.is_over()) {
        return Ending{.winner = last.outcome().winner,
                      .scores = last.has_scores() ? std::optional(last.scores()) : std::nullopt};
    }
    return stated ? std::optional(ending_as(*stated)) : std::nullopt;
}

} // namespace

void read_games(const Game& game, const GameFile& file, const std::vector<GameFile>& companions,
                const std::function<void(GameInFile)>& visit) {
    const DecodedFile decoded(file);
    std::size_t count = 0;
    const std::function<void(GameInFile)> number = [&](GameInFile found) {
        found.index = ++count;
        visit(std::move(found));
    };
    if (const std::vector<std::string_view> records = records_in(decoded.text()); records.empty()) {
        read_without_records(game, decoded, companions, number);
    } else {
        read_with_records(game, decoded.text(), records, number);
    }
    if (count == 0) {
        throw decoded.no_game();
    }
}

Record record_of(const GameInFile& found) {
    if (found.record) {
        return *found.record;
    }
    const LineOfPlay& line = found.line.value();
    const GameDetails& details = found.details;
    Record record{.game = line.game().id(),
                  .rules_version = line.game().rules_version(),
                  .start = line.start().text(),
                  .moves = line.move_texts(),
                  .variations = found.variations,
                  .comments = found.comments,
                  .times = found.times,
                  .players = {Player{.name = details.names[0]}, Player{.name = details.names[1]}},
                  .event = details.event,
                  .date = details.date,
                  .tags = details.tags,
                  .origin = Origin::imported,
                  .ending = ending_of(line.current(), details.result)};
    complete_times(record, line);
    record.id = uuid_from(join({record.game, record.start, join(record.moves, " "),
                                details.names[0], details.names[1], record.event, record.date},
                               "\n"));
    return record;
}

} // namespace kansosen
