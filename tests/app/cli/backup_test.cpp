#include "cli.hpp"

#include "core/base/files.hpp"
#include "core/plugins/store.hpp"

namespace kansosen::test {
namespace {

std::vector<Attachment> unshared_attachments(const Cli& cli) {
    std::vector<Attachment> all =
        StoreConnection(plugins().store("sqlite"), path_from_utf8(cli.path(""))).attachments({});
    std::erase_if(all, [](const Attachment& one) { return one.kind.starts_with("upload/"); });
    return all;
}

} // namespace

TEST_CASE("The released data moves to a new folder whole, without its consent", "[backup]") {
    const Cli old;
    std::filesystem::copy(Path(KANSOSEN_TESTS_DIR) / "released/format-1/app", old.path(""),
                          std::filesystem::copy_options::recursive);
    const std::string file = old.path("もの.kansosen-backup");
    const Json written = old.one_json({"backup", file});
    CHECK(written == Json::parse(R"({"results": 5, "saves": 1, "imports": 1, "reviews": 5,
        "notes": 0, "variations": 2, "cards": 2, "repertoire_lines": 0, "lessons": 0,
        "puzzle_ratings": 0, "settings": 12, "left_out": 0})"));

    const Cli fresh;
    CHECK(fresh.one_json({"restore", file}) == written);
    CHECK(fresh.text({"stats", "--csv"}) == old.text({"stats", "--csv"}));
    CHECK(unshared_attachments(fresh) == unshared_attachments(old));
    CHECK_THAT(read_file(path_from_utf8(fresh.path("preferences.json")), 1U << 20U),
               mentions("light") && !mentions("sharing") && !mentions("window"));
    for (const Cli* again : {&fresh, &old}) {
        const Json added = again->one_json({"restore", file});
        CHECK(std::ranges::all_of(added, [](const Json& count) { return count == 0; }));
    }
}

TEST_CASE_METHOD(Cli, "backup and restore say what they leave alone", "[backup]") {
    const std::string games = path("games.txt");
    write_file_atomically(path_from_utf8(games), "f5d6\n");
    CHECK_THAT(bad_input({"backup", games}), mentions("is there already"));
    CHECK_THAT(bad_input({"restore", games}), mentions("not a Kansosen backup"));
    CHECK_THAT(bad_input({"restore", path("absent")}), mentions("absent cannot be restored"));
    CHECK_THAT(bad_usage({"restore", "-"}), mentions("pipe"));

    text({"archive", "add", "othello", games});
    const ProcessResult replaced = run({"backup", games, "--replace"});
    CHECK(replaced.status == 0);
    CHECK_THAT(replaced.errors, mentions("The archive is not in the backup"));
    CHECK_THAT(bad_input({"backup", games}), mentions("is there already"));
    CHECK_THAT(bad_input({"backup", path("")}), mentions("not an ordinary file"));
    CHECK_THAT(text({"restore", games}), mentions("Finished games"));
}

} // namespace kansosen::test
