#pragma once

#include "general/task.hpp"

namespace kansosen::general {

// Values the task's moves by tree search with playouts. Each thread grows a tree of its own, and
// their results are added up.
Values sample(const Task& task, Meter& meter);

} // namespace kansosen::general
