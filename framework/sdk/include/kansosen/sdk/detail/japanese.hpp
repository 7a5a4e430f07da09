// The SDK's own texts in Japanese, which every library has after its author's translations.
#pragma once

#include "../text.hpp"

namespace kansosen::detail {

inline Translation sdk_japanese() {
    std::vector<Phrase> phrases{
        {"An exception of unknown type was thrown", "不明な型の例外が送出されました"},
        {"It failed without saying why", "原因不明のエラーです"},
        {"An attachment has more than {1} bytes", "付属データが{1}バイトを超えています"},
        {"\"{1}\" is not a whole number", "「{1}」は整数ではありません"},
        {"{1} is not between {2} and {3}", "{1}は{2}から{3}までの範囲にありません"},
        {"First player", "先手"},
        {"Second player", "後手"},
        {"{1}, {2}", "{1}、{2}"},
        {"Expected {1} parts with spaces between them, not {2}",
         "空白で区切った項目が{1}個必要ですが、{2}個あります"},
        {"Character {1} is not one of \"{2}\"", "{1}文字目が「{2}」のどれでもありません"},
        {"Expected {1} of \"{2}\", not {3}",
         "「{2}」のいずれかが{1}文字必要ですが、{3}文字あります"},
        {"No option \"{1}\" is declared", "オプション「{1}」は宣言されていません"},
        {"The game plugin \"{1}\" {2}", "ゲームプラグイン「{1}」の不具合：{2}"},
    };
    return {.language = "ja", .phrases = std::move(phrases)};
}

} // namespace kansosen::detail
