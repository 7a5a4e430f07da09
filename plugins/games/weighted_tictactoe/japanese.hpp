#pragma once

#include <kansosen/sdk/text.hpp>

namespace kansosen {

inline Translation japanese() {
    std::vector<Phrase> phrases{
        {"Red moves first, so Blue cannot have more marks. Add a red mark or erase a blue one",
         "赤が先手なので、青の印の方が多くはなりません。赤を足すか青を消してください"},
        {"Red can be only one mark ahead. Add a blue mark or erase a red one",
         "赤の印は青より1つまでしか多くなりません。青を足すか赤を消してください"},
        {"Three in a row would have ended the game sooner. Erase a mark of the line",
         "3つ並んだ時点で終局しているはずです。その列の印を1つ消してください"},
        {"Number", "数字"},
        {"Red", "赤"},
        {"Blue", "青"},
        {"Erase", "消す"},
        {"Clear marks", "印を消去"},
        {"Clear all", "全消去"},
        {"The numbers add up to {1}, and the sum must be odd. Change one by 1",
         "合計が{1}です。奇数になるよう、どれかを1だけ変えてください"},
        {"It misses three in a row, at {1}", "{1}で3つ並べる手を逃しています"},
        {"It allows three in a row, at {1}", "相手に{1}で3つ並べられます"},
        {"It misses a double threat, made at {1}", "{1}のダブルリーチを逃しています"},
        {"It allows a double threat, made at {1}", "相手に{1}でダブルリーチをかけられます"},
        {"It leads to a forced block at {1}, on a cell worth −{2}",
         "{1}で止めるしかなくなり、−{2}を取らされます"},
        {"There is no reason \"{1}\"", "「{1}」という理由はありません"},
        {"Move {1}, \"{2}\", comes after the end of the game", "{1}手目の「{2}」は終局後の手です"},
        {"Move {1}, \"{2}\", is not a free cell from a1 to c3",
         "{1}手目の「{2}」はa1からc3の空きマスではありません"},
        {"Number {1} of the board is too long", "盤面の{1}番目の数が長すぎます"},
        {"The numbers add up to {1}, which is even. The sum must be odd, so that the game cannot "
         "be drawn",
         "合計が偶数の{1}です。引き分けにならないよう、合計は奇数にしてください"},
        {"Only nine marks may follow the numbers: X for Red, O for Blue and - for a free cell",
         "数の後に書けるのは9個の印だけです。赤はX、青はO、空きは-です"},
        {"The marks have {1} X and {2} O. X moves first and turns alternate, so there are as many "
         "X as O, or one more",
         "Xが{1}個、Oが{2}個あります。Xから交互に打つので、XはOと同数か1つ多いはずです"},
        {"The marks show a move made after three in a row had ended the game",
         "3つ並んで終局した後にも手が進んでいます"},
        {"A board has 9 numbers, not {1}", "盤面には数が9個必要ですが、{1}個あります"},
        {"top left", "左上"},
        {"top middle", "上"},
        {"top right", "右上"},
        {"middle left", "左"},
        {"middle right", "右"},
        {"bottom left", "左下"},
        {"bottom middle", "下"},
        {"bottom right", "右下"},
        {"red cross", "赤のバツ"},
        {"blue ring", "青のマル"},
        {"This is not an easy puzzle, in which four or more first moves win",
         "勝てる初手が4つ以上ある「やさしい」の問題ではありません"},
        {"This is not a normal puzzle, in which at most three first moves win",
         "勝てる初手が3つ以下の「ふつう」の問題ではありません"},
        {"This is not a hard puzzle, in which at most three first moves win, and neither the "
         "centre nor a largest number does",
         "勝てる初手が3つ以下で、"
         "中央でも最大の数でも勝てない「むずかしい」の問題ではありません"},
        {"Weighted tic-tac-toe", "点数つき三目並べ"},
        {"Three in a row wins. Otherwise the higher total does.",
         "3つ並べば勝ち。並ばなければ合計点の勝負です。"},
        {"Red moves first. Take turns to claim a free cell, and add its number to your total.\n\n"
         "Three of your cells in a row, column or diagonal win at once, whatever the totals. If "
         "the board fills without a line, the higher total wins.\n\n"
         "The numbers have an odd sum, so there are no draws: one side can always force a win. "
         "Look at the board before you choose to go first or second.",
         "赤が先手です。交互に空きマスを取り、その数を自分の合計点に加えます。\n\n"
         "縦・横・斜めのいずれかに3つ並べると、合計点に関係なくその場で勝ちです。"
         "並ばないまま盤が埋まったら、合計点の高い方が勝ちです。\n\n"
         "数の総和は奇数なので引き分けはなく、必ずどちらかに必勝法があります。"
         "盤面をよく見て、先手か後手かを選んでください。"},
        {"Type nine whole numbers, row by row, with spaces between them. Each may be from "
         "-1000000000 to 1000000000, and their sum must be odd.",
         "9個の整数を、上の段から順に空白で区切って入力してください。"
         "それぞれ-1000000000から1000000000までで、合計は奇数にします。"},
        {"Puzzle", "問題"},
        {"Easy: go first, and many moves win. Normal: either side may be the winner. Hard: the "
         "obvious first moves lose, too.",
         "やさしい：先手で、勝てる手がたくさんあります。ふつう："
         "先手と後手のどちらが勝つかは盤面次第です。むずかしい："
         "良さそうな初手でも負けます。"},
        {"Easy", "やさしい"},
        {"Normal", "ふつう"},
        {"Hard", "むずかしい"},
        {"A game starts with all nine cells free", "対局は9マスすべてが空いた盤面から始めます"},
        {"three in a row", "三目並び"},
        {"centre", "中央"},
    };
    return {.language = "ja", .phrases = std::move(phrases)};
}

} // namespace kansosen
