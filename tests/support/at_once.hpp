// For a workspace without a dispatcher, which does everything within each call.
#pragma once

#include "core/record/match.hpp"
#include "core/workspace/workspace.hpp"

namespace kansosen::test {

inline OpenStore& store_of(Workspace& workspace) {
    return *workspace.store().wait_for([](OpenStore& store) { return &store; });
}

inline void keep_in(Workspace& workspace, Match& match) {
    Recipient recipient;
    workspace.keeper().keep(match.record(), recipient,
                            [&](std::string id) { match.set_id(std::move(id)); });
}

} // namespace kansosen::test
