// Processor time, in user and kernel mode together. Only differences mean anything.
#pragma once

namespace kansosen {

// Of all this process's threads, and of the children that it has waited for.
double process_cpu_seconds();

// Of the descendants that have not been waited for yet, in steps of about 10 ms. It takes a
// millisecond or so, and is 0 on a system without Linux's /proc.
double running_children_cpu_seconds();

} // namespace kansosen
