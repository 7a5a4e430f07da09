// Builds the explain/1 table of a C++ game.
#pragma once

#include "../explain.hpp"
#include "boundary.hpp"

namespace kansosen::detail {

// Lends the reason to `use` as the ABI has it.
template <class Use> auto with_abi_reason(const Reason& reason, Use use) {
    std::vector<const char*> arguments(reason.arguments.size());
    std::transform(reason.arguments.begin(), reason.arguments.end(), arguments.begin(),
                   [](const std::string& argument) { return argument.c_str(); });
    const ks_reason lent{sizeof(ks_reason), count_of(arguments), reason.code.c_str(),
                         arguments.data(),  reason.line.data(),  count_of(reason.line)};
    return use(&lent);
}

inline Reason read_reason(const ks_reason& source) {
    return {source.code,
            {source.arguments, source.arguments + source.argument_count},
            {source.line, source.line + source.line_length}};
}

template <class G> ks_explain_extension explain_table() {
    auto table = make_sized<ks_explain_extension>();
    table.explain = [](const ks_position* position, const ks_comparison* lines,
                       void (*add)(void*, const ks_reason*), void* context) {
        return guarded(nullptr, [&] {
            const Comparison comparison{{lines->played, lines->played + lines->played_length},
                                        {lines->best, lines->best + lines->best_length}};
            for (const Reason& reason : reinterpret_cast<const G*>(position)->explain(comparison)) {
                with_abi_reason(reason, [&](const ks_reason* lent) { add(context, lent); });
            }
        });
    };
    table.describe = [](const ks_reason* reason, const ks_sink* text) {
        return guarded(nullptr, [&] { write(text, G::describe(read_reason(*reason))); });
    };
    if constexpr (requires { &G::mistake_kind; }) {
        table.mistake_kind = [](const char* code, const ks_sink* text) {
            return guarded(nullptr, [&] { write(text, G::mistake_kind(code)); });
        };
    }
    return table;
}

} // namespace kansosen::detail
