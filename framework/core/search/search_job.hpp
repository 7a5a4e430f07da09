// One search, described in full, so that another thread or process can run it.
#pragma once

#include "core/plugins/searcher.hpp"
#include "core/record/line_of_play.hpp"

#include <list>

namespace kansosen {

struct SearchJob {
    Game game;
    Strategy strategy;
    OptionValues options;
    std::string position;
    Request request;
    bool is_fresh = false; // It gets an instance of its own, which no other search has used.
    // If not 0, it is stopped after this many milliseconds, as soon as it has a move. Unlike a
    // limit in the request, this leaves a level's own budget as it is.
    std::int32_t hurry_after_ms = 0;

    // For the position at the end of the line, which becomes the request's history.
    static SearchJob at_end_of(const LineOfPlay& line, Strategy strategy, OptionValues options,
                               Request request);
};

// Runs jobs on this thread, keeping the instances last used so that their tables carry over.
class SearcherCache {
public:
    Report search(const SearchJob& job, const SearchCallbacks& callbacks);

private:
    struct Entry {
        OptionValues options;
        // An opponent must not play better for having shared its tables with the analyst.
        ks_goal goal;
        std::uint32_t level; // Nor a weak level for having shared them with a strong one.
        Searcher searcher;
    };

    std::list<Entry> m_entries; // Most recently used first.
};

} // namespace kansosen
