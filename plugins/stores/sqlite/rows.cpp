#include "rows.hpp"

namespace kansosen::sqlite {
namespace {

// 64-bit FNV-1a over each number as eight bytes, lowest first, and each text after its length.
// It is part of the file format.
class Checksum {
public:
    explicit Checksum(const Values& values) {
        for (const Value& value : values) {
            std::visit([this](auto part) { this->add(part); }, value);
        }
    }

    [[nodiscard]] std::int64_t value() const { return static_cast<std::int64_t>(m_state); }

private:
    void add_byte(std::uint8_t byte) { m_state = (m_state ^ byte) * 0x100000001b3U; }

    void add(std::int64_t number) {
        for (unsigned shift = 0; shift < 64; shift += 8) {
            add_byte(static_cast<std::uint8_t>(static_cast<std::uint64_t>(number) >> shift));
        }
    }

    void add(std::string_view text) {
        add(static_cast<std::int64_t>(text.size()));
        for (const char byte : text) {
            add_byte(static_cast<std::uint8_t>(byte));
        }
    }

    void add(Blob blob) { add(blob.bytes); }

    std::uint64_t m_state = 0xcbf29ce484222325U;
};

Values values_of(const Result& result) {
    return {result.id,         result.game,  result.variant,     result.ai,
            result.ai_version, result.level, result.mode,        result.seat,
            result.verdict,    result.help,  result.finished_at, result.record};
}

Values values_of(const Attachment& attachment) {
    return {attachment.id, attachment.kind, attachment.version, attachment.order,
            Blob{attachment.data}};
}

Values with_checksum(Values values) {
    values.emplace_back(Checksum(values).value());
    return values;
}

template <class Item> Item verified(const Cursor& row, Item item) {
    const Values values = values_of(item);
    if (row.integer(static_cast<int>(values.size()) + 1) != Checksum(values).value()) {
        throw row.database().damage("a row does not match its checksum");
    }
    return item;
}

} // namespace

Result read_result(const Cursor& row) {
    return verified(row, Result{.id = row.bytes(1),
                                .game = row.bytes(2),
                                .variant = row.bytes(3),
                                .ai = row.bytes(4),
                                .ai_version = row.bytes(5),
                                .level = row.integer<std::uint32_t>(6),
                                .mode = row.integer<ks_mode>(7),
                                .seat = row.integer<ks_seat>(8),
                                .verdict = row.integer<ks_verdict>(9),
                                .help = row.integer<std::uint32_t>(10),
                                .finished_at = row.integer(11),
                                .record = row.bytes(12)});
}

Attachment read_attachment(const Cursor& row) {
    return verified(row, Attachment{.id = row.bytes(1),
                                    .kind = row.bytes(2),
                                    .version = row.integer<std::uint32_t>(3),
                                    .order = row.integer(4),
                                    .data = row.bytes(5)});
}

void check_rows(Database& database) {
    for (Cursor row = database.query(select_results); row.next();) {
        read_result(row);
    }
    for (Cursor row = database.query(select_attachments); row.next();) {
        read_attachment(row);
    }
}

void delete_rows(Database& database, const std::string& id) {
    database.run("DELETE FROM results WHERE id = ?", {id});
    database.run("DELETE FROM attachments WHERE id = ?", {id});
}

ks_append_answer write_result(Database& database, const Result& result) {
    if (Cursor known = database.query(std::string(select_results) + " WHERE id = ?", {result.id});
        known.next()) {
        return read_result(known).record == result.record ? KS_APPEND_KNOWN : KS_APPEND_CONFLICT;
    }
    database.run("INSERT INTO results (id, game, variant, ai, ai_version, level, mode, seat,"
                 " verdict, help, finished_at, record, checksum)"
                 " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 with_checksum(values_of(result)));
    return KS_APPEND_STORED;
}

void write_attachment(Database& database, const Attachment& attachment) {
    database.run("INSERT OR REPLACE INTO attachments (id, kind, version, sort_order, data,"
                 " checksum) VALUES (?, ?, ?, ?, ?, ?)",
                 with_checksum(values_of(attachment)));
}

} // namespace kansosen::sqlite
