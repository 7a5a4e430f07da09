#pragma once

#include "core/plugins/draft_rules.hpp"
#include "support/fixtures.hpp"

#include <kansosen/abi/formats.h>
#include <kansosen/abi/refusal.h>
#include <kansosen/abi/unit.h>

namespace kansosen::test {

// A bundled game with tables for a test to patch. They are static, because patches are plain
// functions, so only one may be in use at a time.
struct PatchedGame {
    static inline const ks_edit_extension* real_edit = nullptr;
    static inline ks_edit_extension edit{};
    static inline const ks_formats_extension* formats = nullptr;
    static inline ks_unit_extension unit{};
    static inline ks_refusal_extension refusal{};

    explicit PatchedGame(std::string_view id) : table(plugins().game(id).table()) {
        real_edit =
            find_extension<ks_edit_extension>(plugins().game(id).table(), KS_EXTENSION_EDIT);
        edit = *real_edit;
        formats = nullptr;
        table.extension = [](const ks_game*, const char* name) -> const void* {
            if (std::string_view(name) == KS_EXTENSION_EDIT) {
                return &edit;
            }
            if (std::string_view(name) == KS_EXTENSION_UNIT) {
                return &unit;
            }
            if (std::string_view(name) == KS_EXTENSION_REFUSAL) {
                return &refusal;
            }
            return std::string_view(name) == KS_EXTENSION_FORMATS ? formats : nullptr;
        };
    }

    [[nodiscard]] Game game() const { return {plugins().game(table.id).library(), table}; }

    ks_game table;
};

} // namespace kansosen::test
