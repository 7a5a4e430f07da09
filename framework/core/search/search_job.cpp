#include "core/search/search_job.hpp"

namespace kansosen {

SearchJob SearchJob::at_end_of(const LineOfPlay& line, Strategy strategy, OptionValues options,
                               Request request) {
    request.start = line.start().text();
    request.history = line.move_texts();
    return {line.game(), std::move(strategy), std::move(options), line.current().text(),
            std::move(request)};
}

Report SearcherCache::search(const SearchJob& job, const SearchCallbacks& callbacks) {
    if (job.is_fresh) {
        return Searcher(job.strategy, job.options)
            .search(job.game, Position::parse(job.game.table(), job.position), job.request,
                    callbacks);
    }
    // Two players and an analyst.
    constexpr std::size_t kept = 3;
    const auto found = std::ranges::find_if(m_entries, [&](const Entry& entry) {
        return &entry.searcher.strategy().table() == &job.strategy.table() &&
               entry.options == job.options && entry.goal == job.request.goal &&
               entry.level == job.request.level;
    });
    if (found != m_entries.end()) {
        m_entries.splice(m_entries.begin(), m_entries, found);
    } else {
        if (m_entries.size() == kept) {
            m_entries.pop_back();
        }
        m_entries.push_front({job.options, job.request.goal, job.request.level,
                              Searcher(job.strategy, job.options)});
    }
    try {
        return m_entries.front().searcher.search(
            job.game, Position::parse(job.game.table(), job.position), job.request, callbacks);
    } catch (...) {
        // A retry deserves an instance that the failure has not touched.
        m_entries.pop_front();
        throw;
    }
}

} // namespace kansosen
