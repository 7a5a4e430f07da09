#include "cli.hpp"

#include "core/base/files.hpp"

namespace kansosen::test {
namespace {

class CliOnReleasedData : public Cli {
public:
    CliOnReleasedData() {
        std::filesystem::copy(Path(KANSOSEN_TESTS_DIR) / "released/format-1/app", path(""),
                              std::filesystem::copy_options::recursive);
    }

    [[nodiscard]] std::string text_without_complaint(const Arguments& arguments) const {
        const ProcessResult result = run(arguments);
        CHECK(result.status == 0);
        CHECK(result.errors.empty());
        for (const auto& file : std::filesystem::recursive_directory_iterator(path(""))) {
            CHECK_THAT(to_utf8(file.path().filename()), !mentions("damaged"));
        }
        return result.output;
    }
};

} // namespace

TEST_CASE_METHOD(CliOnReleasedData, "Every released result is listed, the undelivered one too") {
    std::string csv = text_without_complaint({"stats", "--csv"});
    std::erase(csv, '\r');
    CHECK(csv.substr(csv.find('\n') + 1) ==
          "72b7b38e-126c-42ae-8117-bb12ee24743a,2024-06-01T13:00:01Z,weighted-tictactoe,,"
          "against-ai,random,1,0,loss,false,,,0 0 0 0 5 0 0 0 0,b2 c3\n"
          "6871eceb-3a22-4f22-9bec-441d44a59586,2024-06-01T12:00:12Z,weighted-tictactoe,,"
          "against-ai,alphabeta,6,0,loss,false,0,1,0 0 0 0 1 0 0 0 0,a1 b2 c1 b1 b3 a2 c2 c3 a3\n"
          "c81a4333-d456-46c8-bef8-0f90412012af,2024-06-01T12:00:08Z,othello,,"
          "against-ai,othello-engine,2,0,win,false,64,0,"
          "'---------------------------OX------XO--------------------------- X,"
          "f5 f6 d3 e3 f3 g5 h5 f4 f7\n"
          "d4a269a8-90f7-44fc-96ec-4636bcedc259,2024-06-01T12:00:05Z,weighted-tictactoe,,"
          "against-ai,alphabeta,2,0,win,true,6,9,1 2 3 4 5 6 7 8 9,a1 a2 b1 b2 c1\n"
          "8af5f055-21b1-4675-a5df-c61f6b673f97,2024-06-01T12:00:01Z,connect-four,,"
          "two-people,,,0,win,false,,,'-------/-------/-------/-------/-------/-------,"
          "a b a b a b a\n");
    CHECK(std::filesystem::is_empty(path("undelivered")));
}

TEST_CASE_METHOD(CliOnReleasedData, "The released totals keep assisted games apart") {
    const auto counts = [](const Json& tally) {
        return Json{tally.at("wins"), tally.at("draws"), tally.at("losses")};
    };
    Json totals = Json::array();
    for (const Json& row : json_lines(text_without_complaint({"stats", "--json"}))) {
        totals.push_back({row.at("game"), row.at("ai"), row.at("level"), counts(row),
                          counts(row.at("assisted"))});
    }
    CHECK(totals == Json::parse(R"([["othello", "othello-engine", 2, [1, 0, 0], [0, 0, 0]],
        ["weighted-tictactoe", "alphabeta", 2, [0, 0, 0], [1, 0, 0]],
        ["weighted-tictactoe", "alphabeta", 6, [0, 0, 1], [0, 0, 0]],
        ["weighted-tictactoe", "random", 1, [0, 0, 1], [0, 0, 0]]])"));
}

TEST_CASE_METHOD(CliOnReleasedData, "The released save keeps every field when it is read") {
    const std::string save = path("games/bbeb79ef-5a60-4b68-acf4-a107f327712a.json");
    const Json read =
        Json::parse(text_without_complaint({"convert", "othello", save, "--to", "native"}));
    const Json stored = Json::parse(read_file(path_from_utf8(save), 1U << 20U));
    CHECK(stored.at("moves") == Json{"e6", "f4", "d3"});
    for (const auto& field : stored.items()) {
        CAPTURE(field.key());
        CHECK(read.value(field.key(), Json()) == field.value());
    }
}

} // namespace kansosen::test
