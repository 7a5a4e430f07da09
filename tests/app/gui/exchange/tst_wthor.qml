import QtQuick
import Kansosen
import "../harness"

AppCase {
    name: "Wthor"

    function test_wthor_names_come_from_lists_that_are_chosen_or_lie_beside() {
        if (!desktop.copyTestData("WTH_2024.wtb", "games/WTH_2024.wtb")) {
            skip("KANSOSEN_TEST_DATA is not set");
        }
        const lists = ["WTH.JOU", "WTH.TRN"];
        lists.forEach(name => desktop.copyTestData(name, `lists/${name}`));
        desktop.copyTestData("WTH_2024.wtb", "lists/WTH_2024.wtb");
        const chosen = lists.map(name => desktop.url(`lists/${name}`));
        openGames(chosen);
        awaitFailure(/^WTH.JOU has no games/);
        for (const files of [[...chosen, desktop.url("games/WTH_2024.wtb")], [desktop.url("lists/WTH_2024.wtb")]]) {
            openGames(files);
            find("gameList");
            compare([App.importer.list.total, App.importer.list.badCount], [2891, 0]);
            type("search", "JOUEUR 1206");
            const row = find("listed/0");
            verify(/Joueur n°1206/.test(row.title) && /. · 2024$/.test(row.occasion), row.text);
            press("listed/0");
            compare(find("importBanner/title").text, row.title);
            goHome();
        }
    }
}
