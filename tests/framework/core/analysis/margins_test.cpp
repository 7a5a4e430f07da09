// A review's figures in points, held against other programs' exact answers.
#include "framework/core/analysis/reviewer.hpp"

#include "core/record/json_document.hpp"
#include "core/review/move_figures.hpp"

#include <fstream>

namespace kansosen::test {
namespace {

// A game whose last moves have margins from Edax: the played move's, and a best one's.
struct SolvedGame {
    LineOfPlay line;
    Json truth;

    [[nodiscard]] double played(std::size_t ply) const {
        return truth.at(ply).at(line.moves()[ply].text).get<double>();
    }

    [[nodiscard]] double best(std::size_t ply) const {
        double most = played(ply);
        for (const Json& margin : truth.at(ply)) {
            most = std::max(most, margin.get<double>());
        }
        return most;
    }
};

std::vector<SolvedGame> games_solved_by_edax(std::size_t count) {
    std::ifstream file(KANSOSEN_TESTS_DIR "/../benchmarks/truth/othello.jsonl");
    std::vector<SolvedGame> games;
    for (std::string text; games.size() < count && std::getline(file, text);) {
        const Json game = Json::parse(text);
        games.push_back({{othello(), othello().set_up({}, 1)}, game.at("truth")});
        for (const Json& move : game.at("moves")) {
            games.back().line.play(move.get<std::string>());
        }
    }
    REQUIRE(games.size() == count);
    return games;
}

// Gives the move's true loss.
double check_exact_ply(const AnalysedGame& found, const SolvedGame& game, std::size_t ply) {
    CAPTURE(ply);
    if (game.line.moves()[ply].is_pass) { // Edax was not asked.
        CHECK(margin_at(found, ply) == margin_at(found, ply + 1));
        return 0;
    }
    const double loss = game.best(ply) - game.played(ply);
    const double sign = game.line.moves()[ply].seat == 0 ? 1 : -1;
    CHECK(margin_at(found, ply) == Points{sign * game.best(ply)});
    CHECK(margin_of(value_played(found, found.line(), ply).value()) == Points{game.played(ply)});
    CHECK(points_lost_at(found, found.line(), ply) == Points{loss});
    return loss;
}

} // namespace

TEST_CASE_METHOD(Reviewer, "An Othello endgame's margins and losses are those of Edax") {
    constexpr std::size_t first_number = 48;
    double all_losses = 0;
    for (const SolvedGame& game : games_solved_by_edax(12)) {
        const std::size_t first = game.line.ply_of_number(first_number);
        const AnalysedGame found = review(game.line, nullptr, {}, first);
        CHECK(describe_solved(found) == "Solved from move 48");
        std::array<double, 2> losses{};
        for (std::size_t ply = first; ply < game.line.length(); ++ply) {
            losses.at(game.line.moves()[ply].seat) += check_exact_ply(found, game, ply);
        }
        for (const Seat seat : {0, 1}) {
            CHECK(points_lost(found, seat).value().in_all == Points{losses.at(seat)});
            CHECK(points_lost(found, seat).value().in_endgame == Points{losses.at(seat)});
        }
        CHECK(margin_at(found, game.line.length()) == margin_at(found, game.line.length() - 1));
        CHECK(move_figures(found, found.line(), first - 1).value.empty());
        all_losses += losses[0] + losses[1];
    }
    CHECK(all_losses > 0);
}

TEST_CASE_METHOD(Reviewer, "An estimate is marked as one, and the endgame is the last third") {
    const SolvedGame game = games_solved_by_edax(1).front();
    const AnalysedGame found = review(game.line, "othello-engine:depth=4");
    const std::size_t solved = solved_stretch(found).exact_from.value();
    CHECK(solved > 40);
    CHECK(solved_stretch(found).winner_from <= solved);
    CHECK_FALSE(margin_at(found, solved - 1).value().is_exact);
    double in_all = 0;
    double in_endgame = 0;
    for (std::size_t ply = 0; ply < game.line.length(); ply += 2) {
        const MoveFigures figures = move_figures(found, found.line(), ply);
        CHECK(figures.is_exact != figures.value.starts_with("≈"));
        CHECK((ply >= 36 || !figures.is_exact));
        const Points loss = points_lost_at(found, found.line(), ply).value();
        CHECK(figures.loss.empty() == (loss.amount == 0));
        in_all += loss.amount;
        in_endgame += ply >= 40 ? loss.amount : 0;
        if (ply >= solved) {
            check_exact_ply(found, game, ply);
        }
    }
    CHECK(points_lost(found, 0).value().in_all == Points{in_all, false});
    CHECK(points_lost(found, 0).value().in_endgame == Points{in_endgame, false});
}

TEST_CASE_METHOD(Reviewer, "Where the analyst counts no points, every figure is of chances") {
    const Game game = plugins().game(GENERATE("othello", "connect-four"));
    const AnalysedGame found = review(random_line(game, 1, 200), "mcts:nodes=30");
    CHECK_FALSE(points_lost(found, 0));
    for (std::size_t ply = 0; ply < found.line().length(); ++ply) {
        const auto [value, loss, is_exact] = move_figures(found, found.line(), ply);
        CAPTURE(game.id(), ply, value, loss);
        CHECK((is_exact ? value == "Win" || value == "Draw" || value == "Loss"
                        : value.ends_with('%')));
        CHECK((loss.empty() || loss.ends_with('%')));
    }
}

TEST_CASE_METHOD(Reviewer, "A variation has figures, and a game lost outright has no points lost") {
    const AnalysedGame found = review(match_of(tictactoe(), lost_puzzle).line());
    LineOfPlay variation = found.line().up_to(0);
    variation.play("b2");
    CHECK(move_figures(found, variation, 0).value == "+1");
    CHECK(move_figures(found, variation, 0).loss.empty());
    CHECK(move_figures(found, found.line(), 0).loss == "−2");
    variation.play("a1");
    CHECK(move_figures(found, variation, 1).value.empty());

    const AnalysedGame in_a_row =
        review(match_of(tictactoe(), "0 0 0 0 1 0 0 0 0 ; b2 a1 b1 c1 b3").line());
    CHECK(move_figures(in_a_row, in_a_row.line(), 3).value == "Loss");
    CHECK_FALSE(points_lost(in_a_row, 1));
}

} // namespace kansosen::test
