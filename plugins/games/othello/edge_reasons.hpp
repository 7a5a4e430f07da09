// Reasons about corners, edges and the discs that they make safe. docs/reasons.md has the rules.
#pragma once

#include "path.hpp"

namespace kansosen::othello {

std::optional<Reason> corner_missed(const Path& played, const Path& best);
std::optional<Reason> corner_given(const Path& played, const Path& best);
std::optional<Reason> risky_square(const Path& played, const Path& best);
std::optional<Reason> wedge(const Path& played, const Path& best);
std::optional<Reason> stable_discs(const Path& played, const Path& best);

} // namespace kansosen::othello
