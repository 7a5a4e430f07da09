// SQLite's recovery extension is not in the library that systems ship, and Debian's lacks the
// table through which it reads pages. So SQLite is given a copy with a new first page, and is asked
// to read each page of rows as if that were a whole table.
#include "salvage.hpp"

#include "files.hpp"
#include "rows.hpp"

#include <fstream>

namespace kansosen::sqlite {
namespace {

// From SQLite's file format.
constexpr std::size_t page_bytes = 4096; // Its default, which no results file changes.
constexpr char page_of_rows = 0x0D;
constexpr std::size_t page_count_offset = 28;

// A first page that defines the two tables without their indexes, and states no length.
std::string bare_first_page(const Path& scratch, Database& fresh) {
    const ScratchFile file(suffixed(scratch, "-start"));
    Database bare(file.path());
    bare.run_script("PRAGMA page_size = 4096; PRAGMA synchronous = OFF;");
    for (const std::string table : {"results", "attachments"}) {
        std::string definition = "CREATE TABLE " + table + " (number INTEGER PRIMARY KEY";
        for (Cursor column =
                 fresh.query("SELECT name FROM pragma_table_info(?) WHERE cid > 0", {table});
             column.next();) {
            definition += ", " + column.bytes(0);
        }
        bare.run(definition + ")");
    }
    return bare.file_bytes(0, page_bytes).replace(page_count_offset, 4, 4, '\0');
}

void check_written(std::ostream& stream, const Path& path) {
    if (!stream.flush()) {
        throw Error(Text("Cannot write {1}: the disk is full", name_of(path)), KS_UNAVAILABLE);
    }
}

void copy_with_log(const Database& damaged, const Path& scratch, const std::string& first_page) {
    constexpr std::size_t block_bytes = 256 * page_bytes;
    {
        std::ofstream copy(scratch, std::ios::binary);
        copy << first_page;
        for (std::uintmax_t offset = page_bytes; true; offset += block_bytes) {
            std::string block = damaged.file_bytes(offset, block_bytes);
            if (block.empty()) {
                break;
            }
            block.resize((block.size() + page_bytes - 1) / page_bytes * page_bytes);
            copy << block;
        }
        check_written(copy, scratch);
    }
    if (const Path log = suffixed(damaged.path(), "-wal"); is_present(log)) {
        std::error_code cause;
        if (!std::filesystem::copy_file(log, suffixed(scratch, "-wal"), cause)) {
            throw Error(Text("Cannot use {1}: {2}", name_of(log), cause.message()), KS_UNAVAILABLE);
        }
        Database merging(scratch);
        merging.merge_log_on_close();
        meets_damage(
            [&] { merging.run_script("PRAGMA writable_schema = ON; PRAGMA wal_checkpoint"); });
    }
    // The log may have brought the old first page back.
    std::error_code merged;
    std::filesystem::remove(suffixed(scratch, "-wal"), merged);
    std::fstream copy(scratch, std::ios::binary | std::ios::in | std::ios::out);
    check_written(copy << first_page, scratch);
}

// From both ends, because one bad row ends a scan.
void visit_rows(Database& pages, const char* select,
                const std::function<void(const Cursor&)>& visit) {
    for (const char* order : {" ORDER BY number", " ORDER BY number DESC"}) {
        const auto scan = [&] {
            for (Cursor row = pages.query(select + std::string(order)); row.next();) {
                meets_damage([&] { visit(row); });
            }
        };
        if (!meets_damage(scan)) {
            return;
        }
    }
}

} // namespace

void salvage_rows(const Database& damaged, Database& fresh) {
    const ScratchFile scratch(suffixed(fresh.path(), "-pages"));
    copy_with_log(damaged, scratch.path(), bare_first_page(scratch.path(), fresh));
    Database pages(scratch.path());
    pages.run_script("PRAGMA writable_schema = ON; PRAGMA journal_mode = OFF;"
                     "PRAGMA synchronous = OFF;");
    const std::int64_t count = pages.file_size() / static_cast<std::int64_t>(page_bytes);
    for (std::int64_t page = 2; page <= count; ++page) {
        if (pages.file_bytes(static_cast<std::uintmax_t>(page - 1) * page_bytes, 1).at(0) !=
            page_of_rows) {
            continue;
        }
        pages.run("UPDATE sqlite_master SET rootpage = ?", {page});
        pages.run_script("PRAGMA writable_schema = RESET; PRAGMA writable_schema = ON;");
        visit_rows(pages, select_results,
                   [&](const Cursor& row) { write_result(fresh, read_result(row)); });
        visit_rows(pages, select_attachments, [&](const Cursor& row) {
            const Attachment attachment = read_attachment(row);
            if (!fresh
                     .query("SELECT 1 FROM attachments WHERE id = ? AND kind = ?",
                            {attachment.id, attachment.kind})
                     .next()) {
                write_attachment(fresh, attachment);
            }
        });
    }
}

} // namespace kansosen::sqlite
