#include "core/learn/puzzle_progress.hpp"

#include "core/analysis/values_json.hpp"
#include "core/base/encoding.hpp"
#include "core/base/files.hpp"
#include "core/base/language.hpp"
#include "core/learn/puzzle_stream.hpp"
#include "core/storage/stored_file.hpp"

namespace kansosen {
namespace {

constexpr DocumentFormat puzzles_format{"kansosen-puzzles", 1};

void add_puzzle_result(PuzzleProgress::Standings& standings, const PuzzleResult& result) {
    // A difficulty spans about 400 points.
    constexpr double puzzle_deviation = 120;
    PuzzleStanding& standing = standings[result.game];
    if (!result.daily.empty() && std::exchange(standing.daily, result.daily) == result.daily) {
        return;
    }
    standing.rating = after_game(
        standing.rating, {.value = puzzle_rating(result.difficulty), .deviation = puzzle_deviation},
        result.is_solved ? 1 : 0);
    ++(result.is_solved ? standing.solved : standing.failed);
}

double real_between(const Json& object, const char* key, double lowest, double highest) {
    const double value = real_field(object, key);
    if (value < lowest || value > highest) {
        throw bad_field(key);
    }
    return value;
}

} // namespace

Path standings_file(const Path& data_folder) {
    return data_folder / "puzzles.json";
}

PuzzleProgress::Standings parse_standings(const std::string& content) {
    const Json document = parse_document(decode_text(content), puzzles_format);
    const Json& games = typed_field(document, "games", Json::value_t::object);
    PuzzleProgress::Standings standings;
    for (const auto& game : games.items()) {
        const Json& entry = typed_field(games, game.key().c_str(), Json::value_t::object);
        standings[game.key()] = {{real_between(entry, "rating", -10'000, 10'000),
                                  real_between(entry, "deviation", 1, 10'000),
                                  real_between(entry, "volatility", 1e-6, 10)},
                                 integer_field(entry, "solved", 0, INT32_MAX),
                                 integer_field(entry, "failed", 0, INT32_MAX),
                                 text_field(entry, "daily")};
    }
    return standings;
}

std::string standings_text(const PuzzleProgress::Standings& standings) {
    Json document = new_document(puzzles_format);
    document["games"] = Json::object();
    for (const auto& [game, standing] : standings) {
        document["games"][game] = {{"rating", standing.rating.value},
                                   {"deviation", standing.rating.deviation},
                                   {"volatility", standing.rating.volatility},
                                   {"solved", standing.solved},
                                   {"failed", standing.failed},
                                   {"daily", standing.daily}};
    }
    return json_text(document) + "\n";
}

class PuzzleProgress::File {
public:
    File(Path path, Notify notify) : m_path(std::move(path)), m_notify(std::move(notify)) {}

    // Results are added to what the file has now, so two copies of the program keep each other's.
    Standings add(const std::vector<PuzzleResult>& results) {
        m_unsaved.insert(m_unsaved.end(), results.begin(), results.end());
        Standings standings;
        const Notify quiet = [](const std::string&) {};
        const FileState state = read_stored_file(
            m_path, [&](const std::string& content) { standings = parse_standings(content); },
            m_has_complained ? quiet : m_notify);
        for (const PuzzleResult& result : m_unsaved) {
            add_puzzle_result(standings, result);
        }
        if (state == FileState::untouchable) {
            m_has_complained = true;
        } else if (!m_unsaved.empty()) {
            write(standings);
        }
        return standings;
    }

private:
    void write(const Standings& standings) {
        try {
            write_file_atomically(m_path, standings_text(standings));
            m_unsaved.clear();
            m_has_complained = false;
        } catch (const Error& failure) {
            if (!std::exchange(m_has_complained, true)) {
                m_notify(localised(
                    Text("Your puzzle rating is not being saved. {1}.", failure.cause())));
            }
        }
    }

    Path m_path;
    Notify m_notify;
    std::vector<PuzzleResult> m_unsaved;
    bool m_has_complained = false;
};

PuzzleProgress::PuzzleProgress(const Path& data_folder, Notify notify, WorkQueue& disk,
                               std::function<void()> on_change)
    : m_disk(disk), m_file(std::make_shared<File>(standings_file(data_folder), std::move(notify))),
      m_on_change(std::move(on_change)) {}

PuzzleStanding PuzzleProgress::standing(const std::string& game) const {
    const auto found = m_standings.find(game);
    return found != m_standings.end() ? found->second : PuzzleStanding();
}

void PuzzleProgress::record(const PuzzleResult& result) {
    add_puzzle_result(m_standings, result);
    sync({result});
}

void PuzzleProgress::sync(std::vector<PuzzleResult> results) {
    m_disk.change(
        m_syncing, [file = m_file, results = std::move(results)] { return file->add(results); },
        [this](Answer<Standings> merged) {
            m_standings = merged.get();
            m_on_change();
        });
}

} // namespace kansosen
