#pragma once

#include <kansosen/sdk/text.hpp>

namespace kansosen {

inline Translation japanese() {
    std::vector<Phrase> phrases{
        {"{1} is damaged: {2}", "{1}が壊れています：{2}"},
        {"{1} is locked by another program", "{1}はほかのプログラムがロックしています"},
        {"Cannot write {1}: the disk is full", "ディスクに空きがないため、{1}に書き込めません"},
        {"Cannot write {1}: the file or its folder is read-only",
         "ファイルかフォルダーが読み取り専用のため、{1}に書き込めません"},
        {"Cannot use {1}: {2}", "{1}を使えません：{2}"},
        {"a result is missing", "結果が1件欠けています"},
        {"Cannot rename {1}: {2}", "{1}の名前を変更できません：{2}"},
        {"The results file was damaged, and has been set aside as {1}. Results saved from it: {2}.",
         "結果のファイルが壊れていたため、{1}に退避しました。復元できた結果は{2}件です。"},
        {"a row does not match its checksum", "チェックサムの合わない行があります"},
        {"{1} is from a newer release of Kansosen: it has format {2}, and this release reads up to "
         "format {3}",
         "{1}は新しいKansosenで作られたものです。形式は{2}ですが、"
         "このバージョンが読めるのは{3}までです"},
        {"its format number is negative", "形式の番号が負の値です"},
        {"it has been cut short", "途中で切れています"},
        {"it does not start as a database does", "先頭がデータベースの形式ではありません"},
        {"{1} is another program's database", "{1}はほかのプログラムのデータベースです"},
        {"\"{1}\" is missing or altered", "「{1}」がないか、変更されています"},
        {"Keeps results in a file on this device.", "結果をこの端末のファイルに保存します。"},
        {"Database file", "データベースファイル"},
        {"Leave it empty for results.sqlite in the data folder.",
         "空欄ならデータフォルダーのresults.sqliteを使います。"},
        {"{1} was moved while in use", "{1}が使用中に移動されました"},
    };
    return {.language = "ja", .phrases = std::move(phrases)};
}

} // namespace kansosen
