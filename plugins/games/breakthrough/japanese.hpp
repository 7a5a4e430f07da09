#pragma once

#include <kansosen/sdk/text.hpp>

namespace kansosen {

inline Translation japanese() {
    std::vector<Phrase> phrases{
        {"Breakthrough", "ブレイクスルー"},
        {"Be the first to get a piece to the far row.",
         "先に駒をいちばん奥の段まで進めた方が勝ちです。"},
        {"White moves first. Move one piece one square forward, straight or diagonally, to an "
         "empty square.\n\n"
         "A piece captures only diagonally forward, by taking the other piece's square. You never "
         "have to capture.\n\n"
         "You win by reaching the far row, or by capturing every piece. There are no draws.",
         "白が先手です。駒を1つ、前か斜め前の空いたマスへ1マス進めます。\n\n"
         "相手の駒を取れるのは斜め前だけで、取った駒のマスへ進みます。"
         "取らなくてもかまいません。\n\n"
         "いちばん奥の段に着くか、相手の駒をすべて取ると勝ちです。引き分けはありません。"},
        {"White", "白"},
        {"Black", "黒"},
        {"Board", "盤"},
        {"The board is {1}×{1}, but the game's options say {2}×{2}",
         "盤は{1}×{1}ですが、ゲームの設定は{2}×{2}です"},
        {"Breakthrough starts with two full rows a side, and White to move",
         "ブレイクスルーは、双方が駒を2段に並べた白番の局面から始めます"},
        {"{1} takes {2}", "{1}で{2}を取る手"},
        {"{1} to {2}", "{1}→{2}"},
        {"a breakthrough", "突破"},
        {"every piece captured", "全駒"},
        {"In row {1}, write X for White, O for Black and - for an empty square",
         "{1}段目は、白をX、黒をO、空きを-で書いてください"},
        {"Row {1} needs {2} squares, not {3}", "{1}段目には{2}マス必要ですが、{3}マスあります"},
        {"A side has at most {1} pieces on this board", "この盤では駒は片側{1}個までです"},
        {"The side that moved last has no pieces", "直前に指した側の駒がありません"},
        {"The side to move is already on the far row",
         "手番の側がすでにいちばん奥の段に着いています"},
        {"A position is the rows from the top with slashes between them, a space, and the side to "
         "move",
         "局面は、上から順に各段をスラッシュで区切り、空白に続けて手番を書きます"},
        {"A board has 6 or 8 rows, not {1}", "盤は6段か8段ですが、{1}段あります"},
        {"The side to move must be X or O", "手番はXかOで書いてください"},
        {"white piece", "白の駒"},
        {"black piece", "黒の駒"},
        {"empty", "空き"},
    };
    return {.language = "ja", .phrases = std::move(phrases)};
}

} // namespace kansosen
