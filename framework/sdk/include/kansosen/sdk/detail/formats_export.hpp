// Builds the formats/1 table of a C++ game, and carries its games across the boundary either way.
#pragma once

#include "../formats.hpp"
#include "boundary.hpp"

namespace kansosen::detail {

// Holds the lists that a lent game's comments and times point into.
class LentAnnotations {
public:
    LentAnnotations(const FileGame& game, ks_file_game& lent) {
        for (const auto& [moves, text] : game.comments) {
            m_comments.push_back({{moves.data(), count_of(moves)}, text.c_str()});
        }
        for (const MoveTime& time : game.times) {
            m_times.push_back({time.spent_ms, time.left_ms});
        }
        lent.comments = m_comments.data();
        lent.comment_count = count_of(m_comments);
        lent.times = m_times.data();
        lent.time_count = count_of(m_times);
    }

private:
    std::vector<ks_file_comment> m_comments;
    std::vector<ks_move_time> m_times;
};

inline void read_annotations(const ks_file_game& source, FileGame& game) {
    // One more than is kept, so that the reader can tell that some are left out.
    const std::uint32_t count = std::min<std::uint32_t>(source.comment_count, KS_MAX_COMMENTS + 1);
    for (std::uint32_t i = 0; i < count; ++i) {
        const auto& [line, text] = source.comments[i];
        game.comments.emplace(std::vector<ks_move>(line.moves, line.moves + line.length),
                              text_or_empty(text));
    }
    for (std::uint32_t i = 0; i < std::min(source.time_count, source.line.length); ++i) {
        game.times.push_back({std::max(source.times[i].spent_ms, KS_UNTIMED),
                              std::max(source.times[i].left_ms, KS_UNTIMED)});
    }
}

// Lends the game to `use` as the ABI has it.
template <class Use>
auto with_abi_file_game(const FileGame& game, std::string_view language, Use use) {
    const GameDetails& details = game.details;
    const std::string error = game.error ? game.error->in(language) : "";
    std::vector<ks_file_line> variations;
    variations.reserve(game.variations.size());
    for (const std::vector<ks_move>& moves : game.variations) {
        variations.push_back({moves.data(), count_of(moves)});
    }
    auto lent = make_sized<ks_file_game>();
    lent.line_number = static_cast<std::uint32_t>(game.line_number);
    lent.error = game.error ? error.c_str() : nullptr;
    lent.start = game.start.c_str();
    lent.line = {game.moves.data(), count_of(game.moves)};
    lent.variations = variations.data();
    lent.variation_count = count_of(variations);
    if (details.result) {
        lent.ending = details.result->is_resignation ? KS_STATED_RESIGNATION : KS_STATED_RESULT;
        lent.winner = details.result->winner;
        lent.is_loss_on_time = details.result->is_loss_on_time ? 1 : 0;
        if (details.result->scores) {
            lent.has_scores = 1;
            std::copy_n(details.result->scores->begin(), 2, lent.scores);
        }
    }
    lent.names[0] = details.names[0].c_str();
    lent.names[1] = details.names[1].c_str();
    lent.event = details.event.c_str();
    lent.date = details.date.c_str();
    std::vector<ks_file_tag> tags;
    tags.reserve(details.tags.size());
    for (const auto& [name, value] : details.tags) {
        tags.push_back({name.c_str(), value.c_str()});
    }
    lent.tags = tags.data();
    lent.tag_count = count_of(tags);
    lent.has_remarks = game.has_remarks ? 1 : 0;
    std::vector<std::string> sentences;
    std::vector<ks_file_note> notes;
    sentences.reserve(game.notes.size()); // So that they stay in place.
    notes.reserve(game.notes.size());
    for (const FileNote& note : game.notes) {
        notes.push_back({static_cast<std::uint32_t>(note.line_number),
                         sentences.emplace_back(note.text.in(language)).c_str()});
    }
    lent.notes = notes.data();
    lent.note_count = count_of(notes);
    const LentAnnotations annotations(game, lent);
    return use(&lent);
}

inline FileGame read_file_game(const ks_file_game& lent) {
    const ks_file_game source = read_sized(lent);
    FileGame game{.line_number = source.line_number};
    for (std::uint32_t i = 0; i < std::min<std::uint32_t>(source.note_count, KS_MAX_NOTES); ++i) {
        game.notes.push_back({source.notes[i].line_number, text_or_empty(source.notes[i].text)});
    }
    if (source.error != nullptr) {
        game.error = std::string(source.error);
        return game;
    }
    game.start = text_or_empty(source.start);
    game.moves.assign(source.line.moves, source.line.moves + source.line.length);
    for (std::uint32_t i = 0; i < source.variation_count; ++i) {
        const ks_file_line& line = source.variations[i];
        game.variations.emplace_back(line.moves, line.moves + line.length);
    }
    game.details = {{text_or_empty(source.names[0]), text_or_empty(source.names[1])},
                    text_or_empty(source.event),
                    text_or_empty(source.date)};
    for (std::uint32_t i = 0; i < std::min<std::uint32_t>(source.tag_count, KS_MAX_TAGS); ++i) {
        game.details.tags[text_or_empty(source.tags[i].name)] = text_or_empty(source.tags[i].value);
    }
    game.has_remarks = source.has_remarks != 0;
    read_annotations(source, game);
    if (source.ending != KS_NOT_STATED) {
        game.details.result = {
            source.winner, {}, source.ending == KS_STATED_RESIGNATION, source.is_loss_on_time != 0};
        if (source.has_scores != 0) {
            game.details.result->scores = {source.scores[0], source.scores[1]};
        }
    }
    return game;
}

inline Input read_input(const ks_input& source) {
    const auto view = [](const char* text) {
        return std::string_view(text != nullptr ? text : "");
    };
    return {view(source.name),
            {source.bytes, static_cast<std::size_t>(source.byte_count)},
            view(source.text),
            view(source.plain_text)};
}

template <class Formats> class FormatsExport {
public:
    static const ks_formats_extension* table() {
        static const FormatsExport only;
        return &only.m_table;
    }

private:
    struct Enough {};

    FormatsExport() {
        for (const Format& format : Formats::list()) {
            m_formats.push_back({sizeof(ks_format), format.flags, format.id, format.name,
                                 format.extensions, format.companion_extensions});
        }
        m_pointers = pointers_to(m_formats);
        m_table.formats = m_pointers.data();
        m_table.format_count = count_of(m_pointers);
        m_table.recognise = [](const ks_input* input) {
            return guarded_value<std::int32_t>(
                0, [&] { return Formats::recognise(read_input(*input)); });
        };
        m_table.read = &read;
        if constexpr (requires { &Formats::write; }) {
            m_table.write = [](const char* format, const ks_file_game* game, const ks_sink* text,
                               const ks_sink* error) {
                return guarded(error, [&] {
                    write(text, std::string(Formats::write(format, read_file_game(*game))));
                });
            };
        }
    }

    static ks_status read(const ks_input* input, const ks_input* const* companions,
                          std::uint32_t companion_count,
                          std::int32_t (*add)(void*, const ks_file_game*), void* context,
                          const ks_sink* error) {
        const auto hand_over = [&](const FileGame& game) {
            if (with_abi_file_game(game, error->language, [&](const ks_file_game* lent) {
                    return add(context, lent);
                }) == 0) {
                throw Enough(); // NOLINT(hicpp-exception-baseclass): readers must not catch it.
            }
        };
        return guarded(error, [&] {
            std::vector<Input> others;
            others.reserve(companion_count);
            for (std::uint32_t i = 0; i < companion_count; ++i) {
                others.push_back(read_input(*companions[i]));
            }
            try {
                Formats::read(read_input(*input), others, hand_over);
            } catch (const Enough&) {
                return;
            }
        });
    }

    std::vector<ks_format> m_formats;
    std::vector<const ks_format*> m_pointers;
    ks_formats_extension m_table = make_sized<ks_formats_extension>();
};

} // namespace kansosen::detail
