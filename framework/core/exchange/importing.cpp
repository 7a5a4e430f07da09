#include "core/exchange/importing.hpp"

#include "core/base/identity.hpp"
#include "core/base/language.hpp"
#include "core/base/unicode.hpp"
#include "core/exchange/whose_file.hpp"
#include "core/history/imported_games.hpp"
#include "core/record/archives.hpp"
#include "core/record/companions.hpp"
#include "core/record/game_formats.hpp"

namespace kansosen {
namespace {

// Not an Error, which would cost only the file that is being read.
struct ReadingStopped : std::exception {};

class CollectionReader {
public:
    CollectionReader(const std::vector<Game>& games, ReadingProgress& progress,
                     const std::vector<std::string>& chosen)
        : m_games(games), m_progress(progress), m_chosen(chosen) {}

    GameCollection read(const std::vector<GameSource>& sources) {
        read_all(sources);
        return std::move(m_collection);
    }

private:
    void read_all(const std::vector<GameSource>& sources) {
        std::vector<const GameSource*> with_games;
        for (const GameSource& source : sources) {
            if (std::ranges::none_of(
                    m_games, [&](const Game& game) { return is_companion(game, source.name); })) {
                with_games.push_back(&source);
            } else {
                read_companion(source);
            }
        }
        if (with_games.empty() && !m_companions.empty()) {
            throw InvalidInput("{1} has no games of its own. Choose it together with the file of "
                               "games that it belongs to",
                               m_companions.front().name);
        }
        for (const GameSource* source : with_games) {
            go_on();
            const std::size_t files_before = m_collection.file_count();
            try {
                read_games_of(*source);
            } catch (const Error& failure) {
                if (m_collection.file_count() == files_before) {
                    m_collection.begin_file(source->name);
                }
                m_collection.add_failure(message_of(failure));
            }
        }
    }

    void go_on() {
        m_progress.games = m_collection.size();
        if (m_progress.is_cancelled || m_collection.size() > GameCollection::most) {
            throw ReadingStopped();
        }
    }

    void read_companion(const GameSource& source) {
        try {
            m_companions.push_back({source.name, source.read()});
        } catch (const Error& failure) {
            m_collection.begin_file(source.name);
            m_collection.add_failure(message_of(failure));
        }
    }

    void read_games_of(const GameSource& source) {
        const GameFile file{source.name, source.read()};
        if (is_archive(file)) {
            return read_archive(file, source.path);
        }
        m_collection.begin_file(source.name);
        const Game game = game_of(file);
        read_games(game, file, companions_of(game, source), [&](const GameInFile& found) {
            m_collection.add(game, found);
            go_on();
        });
    }

    void read_archive(const GameFile& archive, const std::optional<Path>& path) {
        std::vector<GameFile> files = unpacked(archive);
        std::vector<GameSource> sources;
        sources.reserve(files.size());
        for (GameFile& file : files) {
            sources.push_back({file.name, [&file] { return std::move(file.bytes); }, path});
        }
        read_all(sources);
    }

    [[nodiscard]] Game game_of(const GameFile& file) const {
        WhichGame question;
        question.file = file.name;
        question.games = games_of(m_games, file);
        const auto answer = std::ranges::find_first_of(question.games, m_chosen, {}, &Game::id);
        if (answer == question.games.end() && question.games.size() > 1) {
            throw std::move(question);
        }
        return answer != question.games.end() ? *answer : question.games.front();
    }

    // Those that were chosen, and of any other kind those that lie beside it.
    std::vector<GameFile> companions_of(const Game& game, const GameSource& source) const {
        std::vector<GameFile> chosen;
        if (wants_companions(game, source.name)) {
            std::ranges::copy_if(
                m_companions, std::back_inserter(chosen),
                [&](const GameFile& file) { return is_companion(game, file.name); });
        }
        const auto kind_of = [](const GameFile& file) {
            return ascii_lower(to_utf8(path_from_utf8(file.name).extension()));
        };
        std::vector<GameFile> all =
            source.path ? companions_beside(game, source.path->parent_path() /
                                                      path_from_utf8(source.name).filename())
                        : std::vector<GameFile>();
        std::erase_if(all, [&](const GameFile& file) {
            return std::ranges::count(chosen, kind_of(file), kind_of) != 0;
        });
        std::ranges::move(chosen, std::back_inserter(all));
        return all;
    }

    const std::vector<Game>& m_games;
    ReadingProgress& m_progress;
    const std::vector<std::string>& m_chosen;
    std::vector<GameFile> m_companions;
    GameCollection m_collection;
};

std::string import_id(const Record& record) {
    const GameDetails details = details_of(record);
    std::vector<std::string> parts{"import",
                                   record.game,
                                   std::to_string(record.rules_version),
                                   record.start,
                                   join(record.moves, " "),
                                   details.names[0],
                                   details.names[1],
                                   details.event,
                                   details.date};
    if (details.result) {
        parts.push_back(std::to_string(details.result->winner));
    }
    return uuid_from(join(parts, "\n"));
}

} // namespace

std::optional<GameCollection> read_collection(const std::vector<Game>& games,
                                              const std::vector<GameSource>& sources,
                                              ReadingProgress& progress,
                                              const std::vector<std::string>& chosen) try {
    GameCollection collection = CollectionReader(games, progress, chosen).read(sources);
    if (collection.size() == 1 && collection.is_bad(0)) {
        const std::string error = collection.summary(0).error;
        const std::string& file = collection.file_name(0);
        throw file.empty() ? InvalidInput("{1}", error) : InvalidInput("{1}: {2}", file, error);
    }
    return collection;
} catch (const ReadingStopped&) {
    if (progress.is_cancelled) {
        return std::nullopt;
    }
    throw InvalidInput("A list is limited to {1} games. Open fewer at once",
                       grouped_digits(GameCollection::most));
}

Match bring_in(OpenStore& store, const Game& game, Record record) {
    record.origin = Origin::imported;
    record.id = import_id(record);
    Match match(game, std::move(record));
    try {
        ImportedGames imports(store);
        ImportedGame kept = imports.find(match.record().id).value_or(ImportedGame());
        if (match.line().length() == 0 && !kept.record.moves.empty()) {
            // The player has given this position a main line since it was first brought in.
            Record study = kept.record;
            study.variations = match.record().variations;
            study.comments = match.record().comments;
            match = Match(game, std::move(study));
        }
        match.claim(kept.own_seat);
        kept.record = match.record();
        kept.imported_at = now_ms();
        imports.save(std::move(kept));
    } catch (const Error& failure) {
        store.notify()(localised(
            Text("This game is not kept among your imported games. {1}.", failure.cause())));
    }
    return match;
}

} // namespace kansosen
