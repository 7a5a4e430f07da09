import QtQuick
import Kansosen
import "../harness"

AppCase {
    name: "Backup"

    readonly property bool hasSeenLegend: App.settings.hasSeenReviewLegend

    function awaitStatus(pattern) {
        tryVerify(() => App.backup.stage !== BackupController.Working, patience);
        expectText("backupStatus", pattern);
    }

    function amountOf(label) {
        return rows("backupPart", "label", "amount").find(row => row[0] === label)?.[1];
    }

    // Backs up a finished and an unfinished game, and then deletes both.
    function backUpTo(file) {
        harness.saveGame("othello", "f5f6d3e3f3g5h5f4f7", "", "");
        harness.saveGame("othello", "f5 d6", "", "random");
        press("settings");
        press("backup");
        expectText("notInBackup", /archive is not in a backup/);
        find("makeBackup");
        find("backupSaver").chosen(file);
        awaitStatus(/has been written/);
        compare(amountOf("Finished games"), "1");
        compare(amountOf("Games in progress"), "1");
        press("backupDone");
        harness.forgetGames();
        App.home.refresh();
        harness.catchUp();
        verify(!lookUp("continue"));
    }

    function test_restored_games_and_settings_show_at_once_data() {
        return [{ tag: "path" }, { tag: "content" }];
    }

    function test_restored_games_and_settings_show_at_once(place) {
        const file = place.tag === "path" ? desktop.url("a.kansosen-backup") : desktop.contentUri("b.kansosen-backup");
        backUpTo(file);
        compare(harness.filesIn("backup-draft").length, 0);
        App.settings.hasSeenReviewLegend = false;

        find("backupOpener").chosen(file);
        awaitStatus(/\.kansosen-backup was made on \d+ \w+ \d{4}\./);
        compare(harness.results().length, 0);
        verify(!hasSeenLegend);
        press("acceptBackup");
        awaitStatus(/has been restored/);
        verify(hasSeenLegend);
        press("backupDone");
        find("continue");
        compare(harness.savedMoves(), "f5 d6");

        find("backupOpener").chosen(file);
        press("acceptBackup");
        awaitStatus(/here already/);
        compare(harness.results().length, 1);
    }

    function test_a_backup_that_is_opened_like_a_game_is_offered() {
        const file = desktop.url("no-suffix");
        backUpTo(file);
        press("statsTab");
        openGames([file]);
        find("acceptBackup");
        press("cancelBackup");
        press("closeSheet");
        compare(harness.results().length, 0);

        openGames([file]);
        press("acceptBackup");
        press("backupDone");
        find("pastGame/0");
    }

    function test_the_outcome_follows_a_language_that_is_restored() {
        const file = desktop.url("ja.kansosen-backup");
        App.settings.language = App.settings.languageNames.indexOf("日本語");
        App.backup.saveTo(file);
        awaitStatus(/^バックアップ/);
        App.settings.language = 0;
        tryCompare(App.settings, "languageNote", "", patience);
        App.backup.offer(file);
        press("acceptBackup");
        awaitStatus(/復元しました/);
        compare(amountOf("設定"), "1");
        App.settings.language = 0;
        tryCompare(App.backup, "status", "The backup has been restored.", patience);
    }

    function test_failures_name_their_cause() {
        find("backupOpener").chosen(desktop.write("games.txt", "f5d6"));
        awaitStatus(/^games.txt cannot be restored, and nothing was changed. It is not a Kansosen backup.$/);
        find("backupSaver").chosen(desktop.url("games.txt/below"));
        awaitStatus(/^No backup was made. Cannot write/);
        find("chooseBackup");
    }
}
