#pragma once

#include "general/table.hpp"
#include "general/task.hpp"

namespace kansosen::general {

// Values the task's moves by ever deeper alpha-beta searches. Further threads search the same
// moves, and help by filling the table.
Values look_ahead(const Task& task, Table& table, Meter& meter);

} // namespace kansosen::general
