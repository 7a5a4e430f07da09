// The games of some files, kept small enough to hold a great many and to search as one types.
#pragma once

#include "core/exchange/game_summary.hpp"
#include "core/exchange/text_pool.hpp"
#include "core/record/game_file.hpp"

namespace kansosen {

// An entry is a game, a game that is bad, or a file that could not be read to its end.
class GameCollection {
public:
    static constexpr std::size_t most = 1'000'000;

    // What is added next comes from this file. The name is empty for a paste.
    void begin_file(std::string name);
    void add(const Game& game, const GameInFile& found);
    void add_failure(const std::string& error);

    [[nodiscard]] std::size_t size() const { return m_entries.size(); }
    [[nodiscard]] std::size_t bad_count() const { return m_bad_count; }
    [[nodiscard]] std::size_t file_count() const { return m_files.size(); }
    [[nodiscard]] std::vector<std::string> file_names() const;
    // What the readers left out or guessed, each with its place: the first few, and how many.
    [[nodiscard]] const std::vector<std::string>& first_notes() const { return m_first_notes; }
    [[nodiscard]] std::size_t note_count() const { return m_note_count; }

    [[nodiscard]] bool is_bad(std::size_t entry) const { return at(entry).is_bad; }
    [[nodiscard]] const std::string& file_name(std::size_t entry) const;

    // From 1 within its file, and 0 for the file as a whole.
    [[nodiscard]] std::size_t number(std::size_t entry) const { return at(entry).number; }
    [[nodiscard]] GameSummary summary(std::size_t entry) const;

    // Both for an entry that is not bad.
    [[nodiscard]] const Game& game(std::size_t entry) const;
    [[nodiscard]] Record record(std::size_t entry) const;

    // The entries in which each word is part of a name, the event, the date or the result, or goes
    // on with the game's first moves. Case and accents make no difference.
    [[nodiscard]] std::vector<std::uint32_t> search(std::string_view query, bool only_bad) const;

private:
    struct File {
        std::string name;
        std::optional<Game> game{};
    };

    struct Entry {
        std::uint32_t file = 0;
        std::uint32_t number = 0;
        std::uint32_t line_number = 0;
        std::array<TextPool::Id, 2> names{};
        TextPool::Id event = TextPool::empty;
        TextPool::Id date = TextPool::empty;
        TextPool::Id outcome = TextPool::empty; // The result in words, or the error.
        TextPool::Id start = TextPool::empty;
        TextPool::Id tags = TextPool::empty; // Each name and each value on a line.
        bool is_bad = false;
        std::size_t moves_end = 0; // In m_moves, where the next entry's begin.
        std::optional<StatedResult> stated{};
    };

    [[nodiscard]] const Entry& at(std::size_t entry) const { return m_entries.at(entry); }
    [[nodiscard]] GameDetails details(const Entry& entry) const;
    [[nodiscard]] std::string_view coded_moves(std::size_t entry) const;
    [[nodiscard]] std::vector<std::string> moves(std::size_t entry, std::size_t at_most) const;
    [[nodiscard]] std::string folded_opening(std::size_t entry, std::size_t length) const;
    void append(Entry entry);
    void add_notes(const std::vector<FileNote>& notes);

    std::vector<File> m_files;
    std::deque<Entry> m_entries;
    std::size_t m_bad_count = 0;
    std::vector<std::string> m_first_notes;
    std::size_t m_note_count = 0;
    TextPool m_texts;
    TextPool m_tags;
    TextPool m_starts;
    TextPool m_move_texts;
    std::vector<bool> m_is_pass; // By a move's id.
    std::string m_moves;         // Ids, seven bits a byte, so most moves take one.
    // The JSON of the entries that came as records, or have variations or comments.
    std::map<std::size_t, std::string> m_records;
    std::map<std::size_t, std::vector<MoveTime>> m_times; // Of the others that have any.
};

} // namespace kansosen
