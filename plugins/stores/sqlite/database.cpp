#include "database.hpp"

#include <chrono>

namespace kansosen::sqlite {
namespace {

constexpr std::chrono::milliseconds lock_patience{3000};

// Filters and groupings combine into thousands of statements, of which a host repeats a few.
constexpr std::size_t max_prepared = 64;

int primary(int code) {
    return code & 0xff;
}

int bind_value(sqlite3_stmt* statement, int index, const Value& value) {
    if (const auto* number = std::get_if<std::int64_t>(&value)) {
        return sqlite3_bind_int64(statement, index, *number);
    }
    if (const auto* text = std::get_if<std::string_view>(&value)) {
        return sqlite3_bind_text64(statement, index, text->data(), text->size(), SQLITE_TRANSIENT,
                                   SQLITE_UTF8);
    }
    const std::string_view bytes = std::get<Blob>(value).bytes;
    return sqlite3_bind_blob64(statement, index, bytes.data(), bytes.size(), SQLITE_TRANSIENT);
}

// SQLite reads a log only under a lock or with an index file beside it, unless it is told to keep
// the file to itself by a way of locking that does nothing.
std::string uri_for_reading(const Path& path) {
    const std::u8string name = path.generic_u8string();
    std::string uri = name.starts_with('/') ? "file://" : "file:///";
    for (const char8_t byte : name) {
        uri += byte == '%'   ? "%25"
               : byte == '?' ? "%3F"
               : byte == '#' ? "%23"
                             : std::string{static_cast<char>(byte)};
    }
    std::error_code no_log;
    if (std::filesystem::file_size(Path(path) += "-wal", no_log) == 0 || no_log) {
        return uri + "?immutable=1";
    }
    return uri + (Path::preferred_separator == '/' ? "?vfs=unix-none" : "?vfs=win32-none");
}

} // namespace

bool meets_damage(const std::function<void()>& work) {
    try {
        work();
        return false;
    } catch (const Error& error) {
        if (error.status() != KS_DAMAGED) {
            throw;
        }
        return true;
    }
}

std::string name_of(const Path& path) {
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
}

Cursor::~Cursor() {
    if (m_statement) {
        sqlite3_reset(m_statement.get());
        sqlite3_clear_bindings(m_statement.get());
    }
}

bool Cursor::next() {
    const int code = sqlite3_step(m_statement.get());
    m_database.check(code);
    return code == SQLITE_ROW;
}

std::string Cursor::bytes(int column) const {
    const auto* data = static_cast<const char*>(sqlite3_column_blob(m_statement.get(), column));
    const auto size = static_cast<std::size_t>(sqlite3_column_bytes(m_statement.get(), column));
    return data != nullptr ? std::string(data, size) : std::string();
}

Database::Database(const Path& path, Access access) : m_path(path) {
    sqlite3* handle = nullptr;
    const bool writes = access == Access::write;
    const int flags = writes ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE
                             : SQLITE_OPEN_READONLY | SQLITE_OPEN_URI;
    const int code = sqlite3_open_v2((writes ? name_of(path) : uri_for_reading(path)).c_str(),
                                     &handle, flags | SQLITE_OPEN_NOMUTEX, nullptr);
    m_handle.reset(handle);
    check(code);
    check(sqlite3_busy_timeout(handle, static_cast<int>(lock_patience.count())));
    check(sqlite3_db_config(handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr));
    if (!writes) {
        run_script("PRAGMA locking_mode = EXCLUSIVE; PRAGMA temp_store = MEMORY;");
    }
}

Cursor Database::query(const std::string& sql, const Values& values) {
    if (m_prepared.size() >= max_prepared) {
        m_prepared.clear();
    }
    std::shared_ptr<sqlite3_stmt>& statement = m_prepared[sql];
    if (!statement) {
        sqlite3_stmt* prepared = nullptr;
        check(sqlite3_prepare_v2(m_handle.get(), sql.c_str(), -1, &prepared, nullptr));
        statement.reset(prepared, &sqlite3_finalize);
    }
    Cursor cursor(*this, statement);
    int index = 0;
    for (const Value& value : values) {
        check(bind_value(statement.get(), ++index, value));
    }
    return cursor;
}

void Database::run(const std::string& sql, const Values& values) {
    for (Cursor cursor = query(sql, values); cursor.next();) {
    }
}

std::int64_t Database::integer(const std::string& sql) {
    Cursor cursor = query(sql);
    return cursor.next() ? cursor.integer(0) : 0;
}

void Database::run_script(const char* sql) {
    check(sqlite3_exec(m_handle.get(), sql, nullptr, nullptr, nullptr));
}

void Database::use_write_ahead_log() {
    // The busy timeout does not cover the switch, so two first openings can collide.
    const auto deadline = std::chrono::steady_clock::now() + lock_patience;
    const auto attempt = [this] {
        return sqlite3_exec(m_handle.get(), "PRAGMA journal_mode = WAL", nullptr, nullptr, nullptr);
    };
    int code = attempt();
    while (primary(code) == SQLITE_BUSY && std::chrono::steady_clock::now() < deadline) {
        sqlite3_sleep(5);
        code = attempt();
    }
    check(code);
}

void Database::merge_log_on_close() {
    check(sqlite3_db_config(m_handle.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr));
}

void Database::roll_back() noexcept {
    if (sqlite3_get_autocommit(m_handle.get()) == 0) {
        sqlite3_exec(m_handle.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    }
}

sqlite3_file& Database::file() const {
    sqlite3_file* opened = nullptr;
    check(sqlite3_file_control(m_handle.get(), "main", SQLITE_FCNTL_FILE_POINTER, &opened));
    return *opened;
}

std::int64_t Database::file_size() const {
    sqlite3_int64 size = 0;
    check(file().pMethods->xFileSize(&file(), &size));
    return size;
}

std::string Database::file_bytes(std::uintmax_t offset, std::size_t max_bytes) const {
    // Not file_size(), because SQLite reports a file of one byte as empty.
    std::error_code missing;
    const std::uintmax_t size = std::filesystem::file_size(m_path, missing);
    if (missing || size <= offset) {
        return {};
    }
    std::string bytes(static_cast<std::size_t>(std::min<std::uintmax_t>(size - offset, max_bytes)),
                      '\0');
    check(file().pMethods->xRead(&file(), bytes.data(), static_cast<int>(bytes.size()),
                                 static_cast<sqlite3_int64>(offset)));
    return bytes;
}

bool Database::has_moved() const {
    int moved = 0; // Stays so on Windows, where an open file cannot move.
    sqlite3_file_control(m_handle.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

Error Database::damage(const Text& cause) const {
    return Error(Text("{1} is damaged: {2}", name_of(m_path), cause), KS_DAMAGED);
}

void Database::check(int code) const {
    if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE) {
        return;
    }
    const std::string name = name_of(m_path);
    const bool is_latest = primary(sqlite3_errcode(m_handle.get())) == primary(code);
    std::string cause = is_latest ? sqlite3_errmsg(m_handle.get()) : sqlite3_errstr(code);
    switch (primary(code)) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    // Our statements suit our schema, so these two mean that a table or an index has changed.
    case SQLITE_ERROR:
    case SQLITE_CONSTRAINT:
        throw damage(cause);
    case SQLITE_BUSY:
    case SQLITE_PROTOCOL:
        throw Error(Text("{1} is locked by another program", name), KS_UNAVAILABLE);
    case SQLITE_FULL:
        throw Unwritable(Text("Cannot write {1}: the disk is full", name));
    case SQLITE_READONLY:
    case SQLITE_PERM:
        throw Unwritable(Text("Cannot write {1}: the file or its folder is read-only", name));
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR:
        if (const int reason = sqlite3_system_errno(m_handle.get()); reason != 0) {
            cause += " (" + std::system_category().message(reason) + ")";
        }
        throw Unwritable(Text("Cannot use {1}: {2}", name, cause));
    case SQLITE_NOMEM:
        throw Error(Text("Cannot use {1}: {2}", name, cause), KS_UNAVAILABLE);
    default:
        throw Error(Text("Cannot use {1}: {2}", name, cause));
    }
}

} // namespace kansosen::sqlite
