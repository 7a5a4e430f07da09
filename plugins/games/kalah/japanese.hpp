#pragma once

#include <kansosen/sdk/text.hpp>

namespace kansosen {

inline Translation japanese() {
    std::vector<Phrase> phrases{
        {"Kalah", "カラハ"},
        {"Sow seeds round the board, and gather the most in your store.",
         "種を順にまいて、自分のゴールに多く集めた方が勝ちです。"},
        {"You own the six pits on your side and the store on your right. South moves first. Take "
         "all the seeds from one of your pits and sow them anticlockwise, one to a hole: along "
         "your pits, into your store and along your opponent's pits, but past their store.\n\n"
         "If the last seed lands in your store, you move again. If it lands in an empty pit of "
         "yours and the pit opposite has seeds, you capture both pits' seeds for your store.\n\n"
         "When either side's pits are empty, each player stores what is left on their side. "
         "Whoever has more seeds wins.",
         "手前の6つの穴と右側のゴールが自分のものです。南が先手です。"
         "自分の穴を1つ選んで種をすべて取り、反時計回りに1個ずつまきます。自分の穴、"
         "自分のゴール、相手の穴の順にまき、相手のゴールは飛ばします。\n\n"
         "最後の種が自分のゴールに入ったら、もう一度自分の番です。自分の空の穴に入り、"
         "向かいの穴に種があれば、両方の穴の種を自分のゴールに入れます。\n\n"
         "どちらか一方の側の穴がすべて空になったら、それぞれ自分の側に残った種をゴールに入れます。"
         "種の多い方が勝ちです。"},
        {"South", "南"},
        {"North", "北"},
        {"Kalah starts with four seeds in every pit, and South to move",
         "カラハは、どの穴にも種が4個ある南の手番の局面から始めます"},
        {"pit {1}", "穴{1}"},
        {"{1} needs 7 numbers, for six pits and a store, not {2}",
         "{1}には穴6つとゴールで7個の数が必要ですが、{2}個あります"},
        {"A position is South's pits and store, a slash, North's, and the side to move: 4 4 4 4 4 "
         "4 0 / 4 4 4 4 4 4 0 S",
         "局面は、南の穴とゴール、スラッシュ、北の穴とゴール、手番の順に書きます："
         "4 4 4 4 4 4 0 / 4 4 4 4 4 4 0 S"},
        {"A position ends with the side to move: S or N",
         "局面の最後には手番（SかN）を書いてください"},
        {"A board has 48 seeds, not {1}", "種は全部で48個ですが、{1}個あります"},
        {"{1}'s pit {2}", "{1}の穴{2}"},
        {"{1}'s store", "{1}のゴール"},
        {"1 seed", "1個"},
        {"{1} seeds", "{1}個"},
        {"{1}, 1 seed", "{1}、種1個"},
        {"{1}, {2} seeds", "{1}、種{2}個"},
    };
    return {.language = "ja", .phrases = std::move(phrases)};
}

} // namespace kansosen
