#include "core/record/game_formats.hpp"

#include "core/base/language.hpp"
#include "core/base/unicode.hpp"
#include "core/record/json_document.hpp"
#include "core/record/move_list.hpp"

#include <kansosen/sdk/detail/formats_export.hpp>

#include <span>

namespace kansosen {
namespace {

std::vector<std::string> extension_list(const char* text) {
    const std::vector<std::string_view> words = split_words(text != nullptr ? text : "");
    return {words.begin(), words.end()};
}

std::vector<GameFormat> own_formats(const Game& game) {
    const auto* table = find_extension<ks_formats_extension>(game.table(), KS_EXTENSION_FORMATS);
    std::vector<GameFormat> formats;
    if (table != nullptr) {
        for (const ks_format* format : std::span(table->formats, table->format_count)) {
            formats.push_back({format->id, game.library().translated(format->name),
                               extension_list(format->extensions),
                               extension_list(format->companion_extensions),
                               (format->flags & KS_FORMAT_WRITES) != 0,
                               (format->flags & KS_FORMAT_VARIATIONS) != 0});
        }
    }
    return formats;
}

bool ends_in_one_of(std::string_view file_name, const std::vector<std::string>& extensions) {
    const std::string name = ascii_lower(file_name);
    return std::ranges::any_of(
        extensions, [&](const std::string& extension) { return name.ends_with("." + extension); });
}

std::vector<Move> move_numbers(const LineOfPlay& line) {
    std::vector<Move> moves;
    std::ranges::transform(line.moves(), std::back_inserter(moves), &PlayedMove::move);
    return moves;
}

FileGame file_game_of(const Game& game, const Record& record) {
    const LineOfPlay line = replay(game, record);
    FileGame result{.start = line.start().text_without_history(),
                    .moves = move_numbers(line),
                    .details = details_of(record)};
    for (const LineOfPlay& variation : replay_variations(line, record.variations)) {
        result.variations.push_back(move_numbers(variation));
    }
    for (const auto& [moves, text] : record.comments) {
        result.comments[move_numbers(replay_variations(line, {moves}).front())] = text;
    }
    result.times = record.times;
    if (const Position& last = line.current(); last.is_over()) {
        result.details.result = {last.outcome().winner,
                                 last.has_scores() ? std::optional(last.scores()) : std::nullopt};
    }
    return result;
}

std::string written_by_plugin(const Game& game, const std::string& format, const Record& record) {
    const auto* table = find_extension<ks_formats_extension>(game.table(), KS_EXTENSION_FORMATS);
    const detail::TextBuffer text("en", max_document_bytes);
    const detail::TextBuffer error(language());
    error.check(
        detail::with_abi_file_game(file_game_of(game, record), "en", [&](const ks_file_game* lent) {
            return table->write(format.c_str(), lent, text.sink(), error.sink());
        }));
    if (text.overflowed()) {
        throw InvalidInput("In this format the game would take more than {1} KB",
                           max_document_bytes / 1024);
    }
    return text.text();
}

} // namespace

std::vector<GameFormat> formats_of(const Game& game) {
    std::vector<GameFormat> formats = own_formats(game);
    const auto transcript = std::ranges::find(formats, transcript_format, &GameFormat::id);
    if (transcript == formats.end()) {
        formats.insert(formats.begin(), {transcript_format, localised("Move list"), {"txt"}});
    } else {
        std::rotate(formats.begin(), transcript, transcript + 1);
    }
    formats.front().can_write = true;
    formats.push_back(
        {native_format, localised("Kansosen record"), {"kansosen", "json"}, {}, true, true});
    return formats;
}

bool is_companion(const Game& game, std::string_view file_name) {
    return std::ranges::any_of(own_formats(game), [&](const GameFormat& format) {
        return ends_in_one_of(file_name, format.companion_extensions);
    });
}

bool wants_companions(const Game& game, std::string_view file_name) {
    return std::ranges::any_of(own_formats(game), [&](const GameFormat& format) {
        return !format.companion_extensions.empty() && ends_in_one_of(file_name, format.extensions);
    });
}

std::string write_game(const Game& game, std::string_view format, const Record& record) {
    if (format == native_format) {
        return write_record(record) + "\n";
    }
    for (const GameFormat& own : own_formats(game)) {
        if (own.can_write && own.id == format) {
            return written_by_plugin(game, own.id, record);
        }
    }
    check_writes(game, format);
    return MoveListFormat(game).write(replay(game, record)) + "\n";
}

void check_writes(const Game& game, std::string_view format) {
    std::vector<std::string> ids;
    for (const GameFormat& known : formats_of(game)) {
        if (known.can_write) {
            ids.push_back(known.id);
        }
    }
    if (std::ranges::count(ids, format) == 0) {
        throw InvalidInput("{1} cannot be written as \"{2}\". Its formats are: {3}", game.name(),
                           excerpt(format), join(ids, ", "));
    }
}

} // namespace kansosen
