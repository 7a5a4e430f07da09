#pragma once

#include <kansosen/sdk/text.hpp>

namespace kansosen {

inline Translation japanese() {
    std::vector<Phrase> phrases{
        {"{1}: {2}", "{1}：{2}"},
        {"Cannot read the option file {1}", "オプションファイル{1}を読み込めません"},
        {"No database is named. Give an option file, or set KANSOSEN_MARIADB_OPTION_FILE, "
         "KANSOSEN_MARIADB_HOST or KANSOSEN_MARIADB_SOCKET",
         "データベースが指定されていません。オプションファイルを指定するか、"
         "KANSOSEN_MARIADB_OPTION_FILE、KANSOSEN_MARIADB_HOST、"
         "KANSOSEN_MARIADB_SOCKETのいずれかを設定してください"},
        {"Keeps results on a MariaDB or MySQL server.",
         "結果をMariaDBまたはMySQLのサーバーに保存します。"},
        {"Option file", "オプションファイル"},
        {"A file like my.cnf, with the server's address and the login.",
         "サーバーのアドレスとログイン情報を書いた、my.cnfのようなファイルです。"},
        {"A crash of the database can lose the latest results. Set innodb_flush_log_at_trx_commit "
         "to 1",
         "データベースがクラッシュすると、直近の結果が失われるおそれがあります。"
         "innodb_flush_log_at_trx_commitを1にしてください"},
        {"The database is from a newer release of Kansosen: it has format {1}, and this release "
         "reads up to format {2}",
         "新しいKansosenで作られたデータベースです。形式は{1}ですが、"
         "このバージョンが読めるのは{2}までです"},
        {"MariaDB: {1}", "MariaDB：{1}"},
    };
    return {.language = "ja", .phrases = std::move(phrases)};
}

} // namespace kansosen
