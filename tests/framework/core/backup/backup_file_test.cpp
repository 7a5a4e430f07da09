#include "framework/core/backup/device.hpp"
#include "framework/core/full_disk.hpp"

#include "core/backup/backup_file.hpp"
#include "core/history/consent.hpp"
#include "core/history/imported_games.hpp"

#include <kansosen/sdk/random.hpp>

namespace kansosen::test {
namespace {

const std::string external_engine = "nboard:level=2,command=/SECRET,arguments=SECRET,timeout=5";

const Preferences::Values private_settings{
    {"ai/nboard/option/command", "/SECRET"},
    {"store/mariadb/option/option-file", "/SECRET"},
    {"sharing/server", "https://SECRET.invalid"},
    {"sharing/period", "SECRET"},
    {"library/SECRET/disabled", "true"},
    {"game/absent/option/book", "SECRET"},
    {"game/othello/last/opponent", external_engine},
    {"game/othello/last/rival", "absent:level=1,token=SECRET"}};

const Preferences::Values settings_once_cleaned{
    {"game/othello/last/opponent", "nboard:level=2,timeout=5"},
    {"game/othello/last/rival", "absent:level=1"}};

const std::string backup_heading =
    R"({"format":"kansosen-backup","version":1,"made_at":0,"bundled_ids":[],"own_ids":[]})"
    "\n";

std::string backup_entry(const std::string& fields, const std::string& content) {
    return "{" + fields + R"(,"bytes":)" + std::to_string(content.size()) + "}\n" + content + "\n";
}

std::string refusal_of(const BackupSource& source) try {
    BackupProgress progress;
    check_backup(source, progress);
    return "";
} catch (const Error& failure) {
    return failure.what();
}

BackupSource backup_in_memory(const std::string& bytes, std::uint64_t size = 0) {
    return {"x", [bytes, size] {
                auto read = [bytes, at = std::size_t{0}](std::span<char> room) mutable {
                    const std::size_t length = bytes.copy(room.data(), room.size(), at);
                    at += length;
                    return length;
                };
                return OpenedBackup{read, size};
            }};
}

// A Zstandard frame built byte by byte, since Packer would refuse: entries of 8 MB that are all one
// byte.
std::string backup_that_unpacks_hugely() {
    constexpr std::size_t block = 128 << 10;
    std::string bytes = std::string(backup_signature) + std::string("\x28\xB5\x2F\xFD\0\x50", 6);
    const auto add_block = [&](std::size_t length, std::size_t type, const std::string& content) {
        const std::size_t head = length << 3U | type << 1U;
        bytes += {static_cast<char>(head), static_cast<char>(head >> 8U),
                  static_cast<char>(head >> 16U)};
        bytes += content;
    };
    std::string text = backup_heading;
    for (int entry = 0; entry < 20; ++entry) {
        text += R"({"type":"attachment","id":"","kind":"","version":1,"order":0,"bytes":8388608})"
                "\n";
        add_block(text.size(), 0, text);
        for (int part = 0; part < 64; ++part) {
            add_block(block, 1, "a");
        }
        text = "\n";
    }
    return bytes;
}

} // namespace

TEST_CASE("A backup has no command, path, secret or consent", "[backup]") {
    Device desk;
    desk.workspace.preferences().set(private_settings);
    Record finished = resigned(begun_game("f5d6", external_engine), 2);
    desk.put(finished);
    desk.put(begun_game("f5", external_engine));
    for (const char* kind : {to_share_kind, "upload/sent", "upload/receipt", "notes/damaged/1"}) {
        desk.store().results().attach({finished.id, kind, 1, 2, "SECRET"});
    }
    finished.id = new_uuid();
    finished.sharing_period = "SECRET";
    RecordFolder(desk.folder / "undelivered", {}).write(finished);
    Record exported = begun_game("f5f6");
    exported.players = {Player{.name = "Ann: 1=2"}, Player{.name = external_engine}};
    ImportedGames(desk.store()).keep(exported);

    CHECK(desk.back_up() == "results 2, saves 1, imports 1, settings 2");
    CHECK_THAT(unpacked_backup(desk.file()), !mentions("SECRET") && mentions("Ann: 1=2"));

    Device phone;
    start_sharing(phone.workspace.preferences(), "localhost:1");
    phone.take_from(desk);
    CHECK(phone.results().size() == 2);
    CHECK(phone.store().results().attachments({.kind = to_share_kind}).empty());
    CHECK(phone.unfinished().at(0).players[1].ai->text() == "nboard:level=2,timeout=5");

    // Coming back, the game keeps the engine that it has here.
    phone.put(played_on(phone.unfinished().at(0), "f5f4", 3));
    CHECK(desk.take_from(phone) == "saves 1");
    CHECK(desk.unfinished().at(0).players[1].ai == AiSpec::parse(external_engine));
}

TEST_CASE("A file that has them anyway sets none of them", "[backup]") {
    Device phone;
    Record waiting = resigned(begun_game("f5", external_engine), 2);
    waiting.sharing_period = "first";
    Preferences::Values settings = private_settings;
    settings.insert({{"stats-store", "mariadb"}, {"own-id/game/othello", "true"}});
    BackupWriter writer(phone.file(), {});
    writer.write(settings);
    writer.write(waiting);
    writer.write(Attachment{waiting.id, to_share_kind, 1, 2, "first"});
    writer.finish();

    CHECK(counts_text(restore_now(phone.workspace, phone.file()).added) == "results 1, settings 2");
    phone.keeper.recover();
    CHECK(phone.workspace.preferences().values() == settings_once_cleaned);
    CHECK_THAT(phone.results().at(0).record, !mentions("SECRET"));
    CHECK(phone.store().results().attachments({}).empty());
}

TEST_CASE("Any cut or changed byte of a backup is noticed", "[backup]") {
    Device desk;
    desk.put(resigned(begun_game("f5d6"), 2));
    desk.back_up();
    const std::string sound = content_of(desk.file());
    REQUIRE(refusal_of(backup_in_memory(sound)).empty());
    constexpr std::size_t window_byte = backup_signature.size() + 5; // It changes no content.
    for (std::size_t at = 1; at < sound.size(); at += 3) {
        CAPTURE(at);
        CHECK_THAT(refusal_of(backup_in_memory(sound.substr(0, at))), mentions("cut short"));
        std::string changed = sound;
        changed[at] = static_cast<char>(~changed[at]);
        if (at != window_byte) {
            CHECK_THAT(refusal_of(backup_in_memory(changed)),
                       mentions("is damaged") || mentions("cut short") ||
                           mentions("not a Kansosen backup"));
        }
    }
    CHECK_THAT(refusal_of(backup_in_memory(sound + "\n")), mentions("follows its end"));
    CHECK_THAT(refusal_of(backup_in_memory("")), mentions("empty"));
    CHECK_THAT(refusal_of(backup_in_memory("f5d6c3")), mentions("not a Kansosen backup"));
    CHECK_THAT(refusal_of(backup_in_memory(sound, 2ULL << 30U)), mentions("limit of 1 GB"));
    CHECK_THAT(refusal_of(backup_in_memory(backup_that_unpacks_hugely())), mentions("500 times"));
}

TEST_CASE("Damage is named as such, however far before the checksum it is", "[backup]") {
    Device desk;
    Random random(1);
    std::string noise; // It cannot be packed, so the heading before it is stored as it is.
    while (noise.size() < 300'000) {
        noise += static_cast<char>(random.below(256));
    }
    Packer packer(desk.file());
    packer.write(backup_heading + noise);
    packer.finish();
    const std::string changed =
        replaced(content_of(desk.file()), R"("version":1)", R"("version":3)");
    REQUIRE(changed != content_of(desk.file()));
    CHECK_THAT(refusal_of(backup_in_memory(changed)), mentions("is damaged"));
}

TEST_CASE("The offer counts the settings that the backup has", "[backup]") {
    Device desk;
    desk.workspace.preferences().set({{"theme", "dark"}, {"game/gomoku/option/size", "15"}});
    CHECK(desk.back_up() == "settings 2");
    BackupProgress progress;
    CHECK(counts_text(check_backup(backup_at(desk.file()), progress).counts) == "settings 2");
}

TEST_CASE("A fault after sound entries is named, and nothing is changed", "[backup]") {
    const std::string save = write_record(begun_game("f5"));
    const std::string sound = backup_heading + backup_entry(R"("type":"game")", save);
    const std::string notes =
        R"("type":"attachment","id":"a","kind":"notes","version":1,"order":0)";
    Device phone;
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {sound, "cut short"},
             {replaced(sound, R"("version":1)", R"("version":2)"), "newer Kansosen"},
             {sound + backup_entry(notes, R"({"format":"kansosen-notes","version":2})"), "newer"},
             {sound + backup_entry(notes, std::string(100'000, '[')), "nested more than 16"},
             {sound + std::string(2U << 20U, ' '), "longer than the limit"},
             {sound + R"({"type":"game","bytes":9000000})" + "\n", "limit of 8 MB"},
             {sound + backup_entry(R"("type":"plugin")", ""), "\"type\""},
             {sound + backup_entry(R"("type":"game")", replaced(save, R"("id":")", R"("id":"../)")),
              "not a UUID"},
             {sound + R"({"type":"end","entries":2})" + "\n", "\"entries\""}}) {
        Packer packer(phone.file());
        packer.write(text);
        packer.finish();
        CHECK_THROWS_WITH(restore_now(phone.workspace, phone.file()),
                          mentions(cause) && mentions("nothing was changed"));
        CHECK(phone.unfinished().empty());
    }
}

#ifndef _WIN32
TEST_CASE("A backup that cannot be finished leaves the one before", "[backup]") {
    Device desk;
    desk.back_up();
    const std::string before = content_of(desk.file());
    desk.put(begun_game("f5"));
    std::string failure;
    try {
        const FullDisk full;
        desk.back_up();
    } catch (const Error& error) {
        failure = error.what();
    }
    CHECK_THAT(failure, mentions("Cannot write"));
    CHECK(content_of(desk.file()) == before);
    CHECK(files_in(desk.folder.path(), ".tmp").empty());
}
#endif

TEST_CASE("More than a page of results and reviews at one time are each written once", "[backup]") {
    Device desk;
    const Record game = resigned(begun_game(""), 2);
    for (int count = 0; count < 510; ++count) {
        Record copy = game;
        copy.id = new_uuid();
        desk.put(resigned(copy, count < 20 ? 3 : 2));
        if (count < 70) {
            desk.store().results().attach({.id = copy.id,
                                           .kind = "review",
                                           .data = R"({"format":"kansosen-review","version":1})"});
        }
    }
    CHECK(desk.back_up() == "results 510, reviews 70");
}

} // namespace kansosen::test
