// Keeps a game's findings, variations and comments as attachments. docs/formats.md describes them.
#pragma once

#include "core/analysis/analysed_game.hpp"
#include "core/history/open_store.hpp"

namespace kansosen {

struct StoredReview {
    Source source{};
    PositionFindings findings{};
    std::optional<std::size_t> first_graded{}; // A ply, if the player has chosen one.
    std::vector<LineOfPlay> variations{};
    Comments comments{};
};

// Anything may throw Error for a store that fails.
class ReviewStore {
public:
    // The match must outlive it.
    ReviewStore(OpenStore& store, const Match& match) : m_store(store), m_match(match) {}

    // Of a damaged part it keeps what comes before the damage.
    StoredReview load();
    Variations load_variations();

    void save_findings(const Source& source, const PositionFindings& findings);
    void save_first_graded(std::size_t ply);

    // These change the list as it is stored now, and so keep what another copy of the app has
    // added.
    void add_variations(const std::vector<LineOfPlay>& lines);
    void remove_variation(const LineOfPlay& line);
    void promote_variation(const LineOfPlay& line);
    void set_comment(const LineOfPlay& line, std::string_view text);
    void add_comments(const Comments& more);

private:
    void save_variations(const Variations& variations);
    void save_comments(const Comments& comments);

    OpenStore& m_store;
    const Match& m_match;
};

// Whether any are stored for the game with this id.
bool has_comments(OpenStore& store, const std::string& id);

} // namespace kansosen
