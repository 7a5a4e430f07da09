#include "framework/core/study.hpp"

namespace kansosen::test {
namespace {

struct AnalysisFixture {
    std::vector<Valuation> ask(Purpose purpose, const AnalysisWishes& wishes = {}) {
        std::vector<Valuation> heard;
        const SearchTicket ticket =
            Analysis(study.workspace.choices(), study.searches, wishes)
                .ask(line, purpose, [&](Valuation found) { heard.push_back(std::move(found)); });
        study.events.run_until([&] { return !heard.empty() && heard.back().is_final; });
        return heard;
    }

    TemporaryFolder folder;
    Study study{folder.path()};
    LineOfPlay line = othello_line("f5d6c3");
};

} // namespace

TEST_CASE_METHOD(AnalysisFixture,
                 "The coach and the review get one whole answer, at the review's depth") {
    line = othello_line("f5d6c7f3d3c6"); // Beyond the opening book, which is deeper.
    const std::vector<Valuation> heard = ask(GENERATE(Purpose::coaching, Purpose::review));
    REQUIRE(heard.size() == 1);
    const MoveValues& values = heard[0].values;
    CHECK(values.size() == line.current().legal_moves().size());
    CHECK(std::ranges::is_sorted(values, std::greater(), &MoveValue::expected));
    CHECK(values.at(0).depth ==
          study.workspace.choices().analyst_for(othello()).review_work().depth);
}

TEST_CASE_METHOD(AnalysisFixture, "A named analyst's limits replace the purpose's budget") {
    const Purpose purpose = GENERATE(Purpose::advice, Purpose::review);
    const AnalysisWishes wishes{.analyst = AiSpec::parse("alphabeta:depth=2")};
    CHECK(ask(purpose, wishes).back().values.at(0).depth == 2);
}

TEST_CASE_METHOD(AnalysisFixture,
                 "An AI that cannot value moves is refused, unless its choice will do") {
    AnalysisWishes wishes{.analyst = AiSpec::parse("random")};
    CHECK_THROWS_WITH(ask(Purpose::advice, wishes), mentions("cannot value"));
    wishes.wants_best_only = true;
    CHECK(ask(Purpose::advice, wishes).back().values.size() == 1);
}

} // namespace kansosen::test
