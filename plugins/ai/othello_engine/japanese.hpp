#pragma once

#include <kansosen/sdk/text.hpp>

namespace kansosen {

inline Translation japanese() {
    std::vector<Phrase> phrases{
        {"The weights are damaged, or are for another network",
         "評価関数のデータが壊れているか、別のネットワーク用です"},
        {"Learner", "初級"},
        {"Casual", "初中級"},
        {"Regular", "中級"},
        {"Club player", "上級"},
        {"Strong", "強豪"},
        {"Grandmaster", "大名人"},
        {"Full strength", "全力"},
        {"Engine", "エンジン"},
        {"An Othello specialist with ten levels, from beginner to far stronger than any person.",
         "オセロ専用のAIです。石の数だけを見る初心者から、"
         "人間をはるかに超える強さまで選べます。"},
        {"Memory (MB)", "メモリ（MB）"},
        {"For positions it has searched. More helps only in long endgame searches.",
         "探索した局面の記憶に使います。増やして効果があるのは長い読み切りだけです。"},
        {"Instruction set", "命令セット"},
        {"All give the same answers. Automatic picks the fastest.",
         "どれでも結果は同じです。「自動」は最速のものを選びます。"},
        {"Automatic", "自動"},
        {"Portable", "汎用"},
        {"There is not {1} MB of memory free. Lower the option memory-mb",
         "{1} MBの空きメモリがありません。オプションmemory-mbを減らしてください"},
        {"Othello engine", "オセロエンジン"},
        {"This processor cannot run the {1} path. It can run: auto{2}",
         "このプロセッサでは{1}を実行できません。実行できるもの：auto{2}"},
    };
    return {.language = "ja", .phrases = std::move(phrases)};
}

} // namespace kansosen
