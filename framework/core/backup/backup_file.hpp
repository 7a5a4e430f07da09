// A backup as a heading, its entries and a mark of its end. docs/formats.md describes it.
#pragma once

#include "core/backup/entry.hpp"
#include "core/backup/id_owners.hpp"
#include "core/backup/packing.hpp"

namespace kansosen {

struct BackupHeading {
    std::int64_t made_at = 0;
    IdOwners owners{};
};

// Anything may throw Error.
class BackupWriter {
public:
    BackupWriter(Path file, const BackupHeading& heading);

    void write(const BackupEntry& entry);
    void finish();

private:
    Packer m_packer;
    std::size_t m_entries = 0;
};

// Anything may throw Error: with KS_UNSUPPORTED for a newer release's file.
class BackupReader {
public:
    explicit BackupReader(const BackupSource& source);

    [[nodiscard]] const BackupHeading& heading() const { return m_heading; }

    // None at the end, by when the file's checksum has been compared.
    std::optional<BackupEntry> next();

private:
    Unpacker m_unpacker;
    BackupHeading m_heading;
    std::size_t m_entries = 0;
};

} // namespace kansosen
