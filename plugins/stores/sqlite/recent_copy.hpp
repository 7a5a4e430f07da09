// The copy beside the database that a recovery falls back on.
#pragma once

#include "database.hpp"

namespace kansosen::sqlite {

Path recent_copy_of(const Path& database);

// None of these throws: a copy that cannot be made must not fail the change that called for it.
class RecentCopy {
public:
    void note_opening(Database& database) noexcept;
    void note_change() { m_is_behind = true; }
    // Copying takes time in proportion to the file's size, so a larger file is copied less often.
    void renew_if_due(Database& database) noexcept;
    void renew_at_close(Database& database) noexcept;
    // What was deleted must not come back, nor stay on the disk.
    static void forget(const Database& database, const std::string& id) noexcept;

private:
    void renew(Database& database);

    bool m_is_behind = false;
};

} // namespace kansosen::sqlite
