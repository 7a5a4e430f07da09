#include "session.hpp"

#include "tls_wishes.hpp"

#include <errmsg.h>
#include <mysqld_error.h>

#include <array>
#include <mutex>

namespace kansosen::mariadb {
namespace {

constexpr unsigned connect_seconds = 3;
constexpr unsigned answer_seconds = 15;
constexpr unsigned idle_for_too_long = 4031; // MySQL's, which MariaDB's headers lack.
constexpr std::size_t most_statements = 64;  // The server limits them, over all of its clients.

// A wrong login stays wrong until someone changes it. Anything else may pass.
ks_status status_of(unsigned code) {
    const bool is_refusal = code == ER_ACCESS_DENIED_ERROR || code == ER_DBACCESS_DENIED_ERROR ||
                            code == ER_ACCESS_DENIED_NO_PASSWORD_ERROR || code == ER_BAD_DB_ERROR ||
                            code == ER_TABLEACCESS_DENIED_ERROR;
    return is_refusal ? KS_INVALID : KS_UNAVAILABLE;
}

MYSQL* new_handle() {
    static std::once_flag once; // The connector's own first call is not thread-safe.
    std::call_once(once, [] { mysql_library_init(0, nullptr, nullptr); });
    MYSQL* handle = mysql_init(nullptr);
    return handle != nullptr ? handle : throw std::bad_alloc();
}

void ask_for_tls(MYSQL* handle, TlsWishes wishes) {
    const my_bool yes = 1;
    if (wishes.encrypts) {
        mysql_options(handle, MYSQL_OPT_SSL_ENFORCE, &yes);
    }
    if (wishes.verifies) {
        mysql_options(handle, MYSQL_OPT_SSL_VERIFY_SERVER_CERT, &yes);
    }
}

// The connector may still have gone on without it, and the option file has the last word there.
void require_tls(MYSQL* handle, TlsWishes wishes) {
    my_bool verifies = 0;
    mysql_get_option(handle, MYSQL_OPT_SSL_VERIFY_SERVER_CERT, &verifies);
    if (wishes.encrypts && mysql_get_ssl_cipher(handle) == nullptr) {
        throw InvalidInput("The option file asks for TLS, but the connection would not be "
                           "encrypted. Turn TLS on in the database, and write ssl-enforce=1");
    }
    if (wishes.verifies && verifies == 0) {
        throw InvalidInput("The option file asks for the database's certificate to be checked, in "
                           "a way that is ignored. Write ssl-verify-server-cert=1");
    }
}

void check_statement(MYSQL_STMT* statement, bool has_failed) {
    if (has_failed) {
        throw ServerError(mysql_stmt_errno(statement), mysql_stmt_error(statement));
    }
}

// They point into `values`, which the connector only reads.
std::vector<MYSQL_BIND> parameters_for(const Values& values) {
    std::vector<MYSQL_BIND> parameters(values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (const auto* text = std::get_if<std::string_view>(&values[i])) {
            parameters[i].buffer_type = MYSQL_TYPE_BLOB;
            parameters[i].buffer = const_cast<char*>(text->empty() ? "" : text->data());
            parameters[i].buffer_length = text->size();
        } else {
            parameters[i].buffer_type = MYSQL_TYPE_LONGLONG;
            parameters[i].buffer = const_cast<std::int64_t*>(&std::get<std::int64_t>(values[i]));
        }
    }
    return parameters;
}

std::vector<Row> rows_of(MYSQL_STMT* statement) {
    constexpr std::size_t short_column = 64; // Any number fits. Longer texts are fetched again.
    const unsigned count = mysql_stmt_field_count(statement);
    std::vector<MYSQL_BIND> columns(count);
    std::vector<std::array<char, short_column>> buffers(count);
    for (unsigned i = 0; i < count; ++i) {
        columns[i].buffer_type = MYSQL_TYPE_STRING;
        columns[i].buffer = buffers[i].data();
        columns[i].buffer_length = short_column;
        columns[i].length = &columns[i].length_value;
        columns[i].is_null = &columns[i].is_null_value;
    }
    check_statement(statement, mysql_stmt_bind_result(statement, columns.data()) != 0 ||
                                   mysql_stmt_store_result(statement) != 0);
    std::vector<Row> rows;
    for (int step = 0; (step = mysql_stmt_fetch(statement)) != MYSQL_NO_DATA;) {
        check_statement(statement, step != 0 && step != MYSQL_DATA_TRUNCATED);
        Row& row = rows.emplace_back(count);
        for (unsigned i = 0; i < count; ++i) {
            const std::size_t length = columns[i].is_null_value != 0 ? 0 : columns[i].length_value;
            row[i].assign(buffers[i].data(), std::min(length, short_column));
            if (length > short_column) {
                row[i].resize(length);
                MYSQL_BIND whole{.buffer = row[i].data(),
                                 .buffer_length = length,
                                 .buffer_type = MYSQL_TYPE_BLOB};
                check_statement(statement, mysql_stmt_fetch_column(statement, &whole, i, 0) != 0);
            }
        }
    }
    mysql_stmt_free_result(statement);
    return rows;
}

} // namespace

ServerError::ServerError(unsigned code, const std::string& message)
    : Error(Text("MariaDB: {1}", message), status_of(code)), m_code(code) {}

bool ServerError::is_conflict() const {
    return m_code == ER_LOCK_DEADLOCK || m_code == ER_LOCK_WAIT_TIMEOUT;
}

bool ServerError::is_disconnection() const {
    return (m_code >= CR_MIN_ERROR && m_code <= CR_MAX_ERROR) || m_code >= CER_MIN_ERROR ||
           m_code == ER_SERVER_SHUTDOWN || m_code == ER_CONNECTION_KILLED ||
           m_code == idle_for_too_long;
}

Session::Session(const Address& address) : m_handle(new_handle(), &mysql_close) {
    MYSQL* handle = m_handle.get();
    if (address.option_file) {
        mysql_options(handle, MYSQL_READ_DEFAULT_FILE, address.option_file->c_str());
        mysql_options(handle, MYSQL_READ_DEFAULT_GROUP, "kansosen");
    }
    const unsigned never = 0;
    mysql_options(handle, MYSQL_OPT_LOCAL_INFILE, &never);
    mysql_options(handle, MYSQL_OPT_CONNECT_TIMEOUT, &connect_seconds);
    mysql_options(handle, MYSQL_OPT_READ_TIMEOUT, &answer_seconds);
    mysql_options(handle, MYSQL_OPT_WRITE_TIMEOUT, &answer_seconds);
    mysql_options(handle, MYSQL_SET_CHARSET_NAME, "utf8mb4");
    const TlsWishes tls = address.option_file ? tls_wishes_in(*address.option_file) : TlsWishes();
    ask_for_tls(handle, tls);
    const auto given = [](const std::optional<std::string>& text) {
        return text ? text->c_str() : nullptr;
    };
    check(mysql_real_connect(handle, given(address.host), given(address.user),
                             given(address.password), given(address.database), address.port,
                             given(address.socket), 0) == nullptr);
    require_tls(handle, tls);
    check(handle->db == nullptr && mysql_select_db(handle, "kansosen") != 0);
    // Without gap locks, writers of different ids never wait for each other.
    run_plain("SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED");
    run_plain("SET autocommit = 0, innodb_lock_wait_timeout = 3,"
              " sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION'");
}

std::vector<Row> Session::query(const std::string& sql, const Values& values) {
    MYSQL_STMT* statement = prepared(sql);
    std::vector<MYSQL_BIND> parameters = parameters_for(values);
    check_statement(statement, mysql_stmt_bind_param(statement, parameters.data()) != 0 ||
                                   mysql_stmt_execute(statement) != 0);
    return mysql_stmt_field_count(statement) > 0 ? rows_of(statement) : std::vector<Row>();
}

void Session::run_plain(const char* sql) {
    check(mysql_query(m_handle.get(), sql) != 0);
}

void Session::commit() {
    check(mysql_commit(m_handle.get()) != 0);
}

MYSQL_STMT* Session::prepared(const std::string& sql) {
    if (const auto known = m_statements.find(sql); known != m_statements.end()) {
        return known->second.get();
    }
    if (m_statements.size() == most_statements) {
        m_statements.clear();
    }
    Statement statement(mysql_stmt_init(m_handle.get()), &mysql_stmt_close);
    check(statement == nullptr);
    check_statement(statement.get(),
                    mysql_stmt_prepare(statement.get(), sql.data(), sql.size()) != 0);
    return m_statements.emplace(sql, std::move(statement)).first->second.get();
}

void Session::check(bool has_failed) const {
    if (has_failed) {
        throw ServerError(mysql_errno(m_handle.get()), mysql_error(m_handle.get()));
    }
}

} // namespace kansosen::mariadb
