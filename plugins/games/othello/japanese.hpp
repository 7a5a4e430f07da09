#pragma once

#include <kansosen/sdk/text.hpp>

namespace kansosen {

inline Translation japanese() {
    std::vector<Phrase> phrases{
        {"Black", "黒"},
        {"White", "白"},
        {"Erase", "消す"},
        {"Clear", "全消去"},
        {"Usual start", "初期配置"},
        {"Swap colours", "白黒反転"},
        {"It misses the corner {1}", "隅の{1}を取り逃しています"},
        {"It gives up a corner to the reply {1}", "相手に隅の{1}を与えます"},
        {"It leads to losing the corner {1}, {2} moves later", "{2}手後に隅の{1}を取られます"},
        {"It is a risky square, beside the empty corner {1}",
         "空いている隅{1}の隣（X打ち・C打ち）で、危険です"},
        {"It runs out of moves, and has to pass {1} moves later",
         "手詰まりになり、{1}手後にパスすることになります"},
        {"{1} would have led to the opponent having to pass", "{1}なら相手をパスに追い込めました"},
        {"It gives the opponent a choice of {1} moves, where {3} leaves {2}",
         "相手の着手可能数が{1}になります。{3}なら{2}でした"},
        {"It lets the opponent's reply {3} cut the choice of moves to {1}. Playing {4} instead "
         "keeps {2}",
         "相手に{3}と返されると、自分の着手可能数が{1}に減ります。代わりに{4}と打てば{2}でした"},
        {"It leaves the opponent with at least {1} discs that can never be turned",
         "相手に{1}個以上の確定石を与えます"},
        {"There is no reason \"{1}\"", "「{1}」という理由はありません"},
        {"The board's size is {1}, and only 8×8 can be played",
         "盤の大きさが{1}です。対応しているのは8×8だけです"},
        {"The game is \"{1}\", not Othello", "オセロではなく「{1}」の棋譜です"},
        {"This is an anti game, which the fewest discs win. It cannot be played",
         "石の少ない方が勝つアンチルールの棋譜には対応していません"},
        {"This is a komi game, with points given to one side. It cannot be played",
         "コミのある棋譜には対応していません"},
        {"The FEN \"{1}\" is not an 8×8 Othello position",
         "FEN「{1}」は8×8のオセロの局面ではありません"},
        {"Transcript", "棋譜文字列"},
        {"Board string", "盤面文字列"},
        {"Move {1}, \"{2}\", is given to the wrong colour", "{1}手目の「{2}」は手番の色が違います"},
        {"Move {1}, \"{2}\", comes after the end of the game", "{1}手目の「{2}」は終局後の手です"},
        {"Move {1}, \"{2}\", is not legal. {3} can play: {4}",
         "{1}手目の「{2}」は打てません。{3}が打てる手：{4}"},
        {"A game may have up to {1} variations", "変化は1局につき{1}個までです"},
        {"Variations may be nested up to {1} deep", "変化の入れ子は{1}段までです"},
        {"The game is cut short. In GGF it ends with \";)\"",
         "棋譜が途中で切れています。GGFは「;)」で終わります"},
        {"The board is set up after the first move", "初手より後に盤面の配置が指定されています"},
        {"A line may have up to {1} MB", "1行は{1} MBまでです"},
        {"The tag on line {1} is not closed", "{1}行目のタグが閉じていません"},
        {"A comment is not closed", "コメントが閉じていません"},
        {"The game is cut short: a bracket is not closed",
         "棋譜が途中で切れています。括弧が閉じていません"},
        {"A disc is set up on \"{1}\", which is not a square",
         "石を置く位置「{1}」は盤上のマスではありません"},
        {"\"{1}\" on line {2} is not SGF", "{2}行目の「{1}」はSGFではありません"},
        {"The file is cut short within its WTHOR header",
         "ファイルがWTHORヘッダーの途中で切れています"},
        {"This is a WTHOR list of names. Open it together with a .wtb file",
         "WTHORの名前一覧です。.wtbファイルと一緒に開いてください"},
        {"This WTHOR file holds solitaire problems, not games",
         "このWTHORファイルの中身は棋譜ではなく詰めオセロです"},
        {"The file is cut short: it has {1} of its {2} games",
         "ファイルが途中で切れています。{2}局のうち{1}局しかありません"},
        {"The file goes on after the {1} games that its header counts",
         "ヘッダーにある{1}局の後にもデータが続いています"},
        {"Othello", "オセロ"},
        {"Trap your opponent's discs to turn them over, and finish with the most.",
         "相手の石を挟んで返し、最後に石の多い方が勝ちです。"},
        {"Black moves first. Place a disc so that a straight run of your opponent's discs lies "
         "between it and another of yours: across, down or diagonally. Every run that you trap "
         "turns to your colour.\n\n"
         "If you cannot trap anything, you pass. If you can, you must move.\n\n"
         "The game ends when neither side can move. Whoever has more discs wins, and any empty "
         "squares are added to the winner's score.",
         "黒番から打ちます。縦・横・斜めのいずれかで、"
         "相手の石を自分の石で挟めるマスに打ちます。"
         "挟んだ石はすべて自分の色に返ります。\n\n"
         "挟める場所がなければパスです。打てるときは必ず打ちます。\n\n"
         "両者とも打てなくなったら終局で、石の多い方が勝ちです。"
         "空きマスは勝った側の石数に加えます。"},
        {"Balanced start", "互角の序盤"},
        {"Begin eight moves in, from a random opening that favours neither side.",
         "無作為に選んだ互角の進行で、8手進んだ局面から始めます。"},
        {"This is not one of Othello's balanced starts",
         "オセロの「互角の序盤」の局面ではありません"},
        {"Othello starts with White on d4 and e5, Black on e4 and d5, and Black to move",
         "オセロは、d4とe5に白石、e4とd5に黒石を置いた黒番の局面から始めます"},
        {"1 disc", "1石"},
        {"{1} discs", "{1}石"},
        {"black disc", "黒石"},
        {"white disc", "白石"},
        {"empty", "空き"},
        {"pass", "パス"},
        {"Character {1} of the position is \"{2}\". Write X for Black, O for White and - for an "
         "empty square",
         "局面の{1}文字目が「{2}」です。黒をX、白をO、空きを-で書いてください"},
        {"The side to move is missing. Add X or O after the 64 squares",
         "手番がありません。64マスの後にXかOを付けてください"},
        {"A position is 64 squares and the side to move: 65 characters, not {1}",
         "局面は64マスと手番で65文字ですが、{1}文字あります"},
        {"The side to move must be X or O", "手番はXかOで書いてください"},
    };
    return {.language = "ja", .phrases = std::move(phrases)};
}

} // namespace kansosen
