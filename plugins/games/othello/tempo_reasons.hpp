// Reasons about who has moves to spare, and who has the last. docs/reasons.md has the rules.
#pragma once

#include "path.hpp"

namespace kansosen::othello {

std::optional<Reason> forced_pass(const Path& played, const Path& best);
std::optional<Reason> parity(const Path& played, const Path& best);
std::optional<Reason> mobility(const Path& played, const Path& best);
std::optional<Reason> frontier(const Path& played, const Path& best);
std::optional<Reason> tempo(const Path& played, const Path& best);
std::optional<Reason> later_mobility(const Path& played, const Path& best);
std::optional<Reason> later_frontier(const Path& played, const Path& best);

} // namespace kansosen::othello
