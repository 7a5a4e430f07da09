/* Connect Four in Japanese. Only words.c includes this. */
#pragma once

static const char* const japanese[][2] = {
    {"Connect Four starts with an empty board", "四目並べは空の盤から始めます"},
    {"Out of memory", "メモリが足りません"},
    {"column {1}", "{1}列"},
    {"four in a row", "四目並び"},
    {"Connect Four", "四目並べ"},
    {"Red", "赤"},
    {"Yellow", "黄"},
    {"The Kansosen authors", "Kansosen開発チーム"},
    {"A position is 6 rows from the top, with slashes between them",
     "局面は、上から順に6段をスラッシュで区切って書きます"},
    {"In row {1}, write X for Red, O for Yellow and - for an empty hole",
     "{1}段目は、赤をX、黄をO、空きを-で書いてください"},
    {"Row {1} needs 7 holes", "{1}段目には穴が7つ必要です"},
    {"A disc in column {1} has an empty hole below it", "{1}列のコマの下に空きがあります"},
    {"Red moves first, so it has as many discs as Yellow or one more",
     "赤が先手なので、赤のコマは黄と同数か1つ多いはずです"},
    {"Play went on after four in a row", "4つ並んだ後にも手が進んでいます"},
    {"{1}, empty", "{1}、空き"},
    {"{1}, red disc", "{1}、赤のコマ"},
    {"{1}, yellow disc", "{1}、黄のコマ"},
    {"column {1}, next disc in row {2}", "{1}列、次のコマは{2}段目"},
    {"column {1}, full; {2}", "{1}列、空きなし、{2}"},
    {"Drop discs into the columns, and be the first with four in a row.",
     "列にコマを落とし、先に4つ並べた方が勝ちです。"},
    {"Red moves first. Take turns to drop a disc into a column that is not full. It falls to the "
     "lowest empty hole.\n\n"
     "Four of your discs in a row win at once: across, up or diagonally. If the board fills "
     "without such a row, the game is a draw.",
     "赤が先手です。空きのある列を選び、交互にコマを落とします。"
     "コマはいちばん下の空いた穴に入ります。\n\n"
     "縦・横・斜めのいずれかに自分のコマを4つ並べると勝ちです。"
     "並ばないまま盤が埋まると引き分けです。"},
};
