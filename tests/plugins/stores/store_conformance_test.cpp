#include "core/base/identity.hpp"
#include "core/conformance/store/store_checks.hpp"
#include "plugins/stores/broken_store.hpp"
#include "support/catch.hpp"
#include "support/servers.hpp"

#include <map>

namespace kansosen::test {
namespace {

void run_check(const std::string& name, const Path& folder, const std::string& flaw,
               const CheckContext& context = {}) {
    const std::vector<Check> checks = store_checks(broken_store(), folder, {{"flaw", flaw}});
    const auto check = std::ranges::find(checks, name, &Check::name);
    if (check != checks.end()) {
        check->run(context);
    }
}

TEST_CASE("Every store conforms, and the suite leaves its data as it was") {
    REQUIRE_FALSE(plugins().stores().empty());
    std::vector<Store> stores = plugins().stores();
    stores.push_back(broken_store()); // Without a flaw.
    for (const Store& store : stores) {
        const TemporaryFolder folder;
        std::optional<DatabaseServer> server;
        const OptionValues options =
            store.id() == "mariadb" ? server.emplace().store_options() : OptionValues();
        const Result result{.id = new_uuid(), .game = "othello", .finished_at = 1, .record = "f5"};
        const Attachment attachment{.id = result.id, .kind = "review", .data = "good"};
        StoreConnection connection(store, folder.path(), options);
        connection.append(result);
        connection.attach(attachment);

        for (const Check& check : store_checks(store, folder.path(), options)) {
            CAPTURE(store.id(), check.name);
            CHECK_NOTHROW(check.run({}));
            CHECK(connection.list() == std::vector{result});
            CHECK(connection.attachments({}) == std::vector{attachment});
        }
    }
}

TEST_CASE("Each check catches the flaws that it is for") {
    const std::multimap<std::string, std::string> flaws{
        {"append", "sees no conflicts"},
        {"append", "overwrites"},
        {"text", "drops emoji"},
        {"similar-text", "folds case"},
        {"similar-text", "trims spaces"},
        {"numbers", "drops unknown help"},
        {"sizes", "cuts long records"},
        {"list", "ignores offsets"},
        {"list", "sorts ties upwards"},
        {"list", "takes empty for any"},
        {"list", "includes until"},
        {"totals", "ignores days"},
        {"totals", "gives empty groups"},
        {"totals", "includes until"},
        {"remove", "leaves attachments"},
        {"attachments", "stops at NUL"},
        {"attachments", "never replaces"},
        {"attachments", "never detaches"},
        {"attachment-queries", "never descends"},
        {"attachment-queries", "leaves out max_order"},
        {"reopening", "never saves"},
        {"two-connections", "saves on closing"}};
    for (const auto& pair : flaws) {
        CAPTURE(pair.second);
        CHECK_THROWS_WITH(run_check(pair.first, new_uuid(), pair.second),
                          mentions("Check \"" + pair.first + "\" with seed 1"));
    }
    for (const Check& check : store_checks(broken_store(), "unused")) {
        CAPTURE(check.name);
        CHECK(flaws.contains(check.name));
    }
}

TEST_CASE("A failed check names the fault and the step, and cleans up") {
    const Path folder = new_uuid();
    std::string last_step;
    const CheckContext context{.seed = 7,
                               .on_step = [&](const std::string& step) { last_step = step; }};
    CHECK_THROWS_WITH(run_check("append", folder, "sees no conflicts", context),
                      mentions("answered KS_APPEND_KNOWN instead of KS_APPEND_CONFLICT"));
    CHECK_THAT(last_step, mentions("with seed 7") && mentions("append({id "));
    CHECK(StoreConnection(broken_store(), folder).list().empty());

    CHECK_THROWS_WITH(run_check("list", folder, "cannot open"),
                      mentions("did not open with status 4: The server is down"));
}

} // namespace
} // namespace kansosen::test
