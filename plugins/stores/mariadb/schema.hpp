// The tables, and their version.
#pragma once

#include "session.hpp"

namespace kansosen::mariadb {

// Creates or upgrades the tables. Throws Error with KS_UNSUPPORTED for those of a newer release.
void prepare_schema(Session& session);

// Whether the server writes each commit to disk before it answers.
bool commits_are_durable(Session& session);

} // namespace kansosen::mariadb
