// One connection to the server, with its prepared statements.
#pragma once

#include "address.hpp"

#include <kansosen/sdk/error.hpp>

#include <mysql.h>

#include <map>
#include <variant>

namespace kansosen::mariadb {

using Value = std::variant<std::int64_t, std::string_view>;
using Values = std::vector<Value>;

// Every column as the bytes of its text. NULL is empty.
using Row = std::vector<std::string>;

template <class Integer = std::int64_t> Integer integer_in(const std::string& column) {
    return static_cast<Integer>(column.empty() ? 0 : parse_integer(column, INT64_MIN, INT64_MAX));
}

class ServerError : public Error {
public:
    ServerError(unsigned code, const std::string& message);

    [[nodiscard]] unsigned code() const { return m_code; }

    // The transaction lost to another, here or on another node of a cluster.
    [[nodiscard]] bool is_conflict() const;
    [[nodiscard]] bool is_disconnection() const;

private:
    unsigned m_code;
};

// Anything may throw ServerError. Nothing is committed until commit().
class Session {
public:
    explicit Session(const Address& address);

    // `values` fill the statement's parameters in order.
    std::vector<Row> query(const std::string& sql, const Values& values = {});

    // For what cannot be prepared, or runs once.
    void run_plain(const char* sql);

    void commit();

private:
    using Statement = std::unique_ptr<MYSQL_STMT, decltype(&mysql_stmt_close)>;

    MYSQL_STMT* prepared(const std::string& sql);
    void check(bool has_failed) const;

    std::unique_ptr<MYSQL, decltype(&mysql_close)> m_handle;
    std::map<std::string, Statement> m_statements;
};

} // namespace kansosen::mariadb
