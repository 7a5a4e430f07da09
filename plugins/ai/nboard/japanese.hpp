#pragma once

#include <kansosen/sdk/text.hpp>

namespace kansosen {

inline Translation japanese() {
    std::vector<Phrase> phrases{
        {"does not read its input", "入力を読み取りません"},
        {"wrote a line of more than {1} bytes", "{1}バイトを超える行を出力しました"},
        {"wrote more than {1} MB without an answer", "応答しないまま{1} MB以上を出力しました"},
        {"{1} {2}", "{1}：{2}"},
        {"{1} {2}. It last said:{3}", "{1}：{2}。最後の出力：{3}"},
        {"did not answer \"{1}\" within {2} s", "「{1}」に{2}秒以内に応答しませんでした"},
        {"answered \"{1}\", which is not a legal move", "打てない手「{1}」を返しました"},
        {"A GTP engine plays, but gives no values. Choose another analyst",
         "GTPエンジンは対局できますが、評価値は返しません。解析には別のAIを選んでください"},
        {"A GTP engine can play only games that begin at the standard start",
         "GTPエンジンが打てるのは、通常の初期配置から始まる対局だけです"},
        {"refused \"{1}\"", "「{1}」を拒否しました"},
        {"A quotation mark is not closed in: {1}", "引用符が閉じていません：{1}"},
        {"No program is set. Choose one on the Plugins page, or write the AI like "
         "nboard:command=/opt/edax/edax -nboard",
         "プログラムが未設定です。「プラグイン」で選ぶか、"
         "AIを nboard:command=/opt/edax/edax -nboard のように書いてください"},
        {"There is no folder {1}", "フォルダー{1}がありません"},
        {"There is no program {1}", "プログラム{1}がありません"},
        {"Depth 1", "1手読み"},
        {"Depth 2", "2手読み"},
        {"Depth 3", "3手読み"},
        {"Depth 4", "4手読み"},
        {"Depth 6", "6手読み"},
        {"Depth 8", "8手読み"},
        {"Depth 10", "10手読み"},
        {"Depth 12", "12手読み"},
        {"Depth 16", "16手読み"},
        {"Depth 20", "20手読み"},
        {"Program", "プログラム"},
        {"The engine's program file. Arguments may follow it.",
         "エンジンの実行ファイルです。続けて引数も書けます。"},
        {"Arguments", "引数"},
        {"Such as -nboard for Edax, or x for NTest. Put quotes round one with spaces.",
         "Edaxなら -nboard、NTestなら x などです。空白を含む引数は引用符で囲みます。"},
        {"Working folder", "作業フォルダー"},
        {"Leave it empty for the program's own folder.",
         "空欄ならプログラムのあるフォルダーを使います。"},
        {"Protocol", "プロトコル"},
        {"GTP has no levels and gives no hints.", "GTPにはレベルもヒントもありません。"},
        {"Seconds to wait", "待ち時間（秒）"},
        {"How long the engine may take to start or to react.",
         "エンジンの起動や応答を待つ時間です。"},
        {"External engine", "外部エンジン"},
        {"Runs another Othello program, such as Edax or NTest.",
         "EdaxやNTestなど、ほかのオセロプログラムを動かします。"},
        {"answered \"hint\" without a value for any legal move",
         "「hint」に対し、着手可能な手の評価値を1つも返しませんでした"},
        {"ran out of time, and did not stop when asked",
         "時間切れになり、停止の指示にも応じませんでした"},
        {"seems to speak GTP. Set the option \"protocol\" to gtp",
         "GTPのエンジンのようです。オプション「protocol」をgtpにしてください"},
        {"Too many files are open to start an engine",
         "開いているファイルが多すぎて、エンジンを起動できません"},
        {"Cannot start {1}: {2}", "{1}を起動できません：{2}"},
        {"exited", "終了しました"},
        {"exited with status {1}", "終了コード{1}で終了しました"},
        {"crashed or was killed (signal {1})",
         "クラッシュしたか、強制終了されました（シグナル{1}）"},
    };
    return {.language = "ja", .phrases = std::move(phrases)};
}

} // namespace kansosen
