// An analyst that finds every move even, and whose instances each fail at their fourth search.
#include <kansosen/sdk/plugin.hpp>

namespace kansosen::test {

class WearyAnalyst {
public:
    static StrategyInfo info() {
        return {.id = "weary-analyst", .name = "Weary", .flags = KS_STRATEGY_VALUES_MOVES};
    }

    void search(const Position& /*position*/, const Request& request, SearchHost& host) {
        if (++m_searches > 3) {
            throw Error("Too tired");
        }
        Report report;
        for (const Move move : request.moves) {
            report.values.push_back({.move = move, .unit = KS_UNIT_POINTS});
        }
        host.report(report);
    }

private:
    int m_searches = 0;
};

} // namespace kansosen::test

KANSOSEN_PLUGIN({.name = "Weary"}, strategy<kansosen::test::WearyAnalyst>())
