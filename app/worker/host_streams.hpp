#pragma once

#include <string_view>

namespace kansosen::worker {

// Descriptors of the C library.
struct HostStreams {
    int orders;
    int answers;
    int crash_record;
};

// Makes sure that this process cannot outlive the host, and takes the streams that the argument
// names. Plugins, and the programs that they start, get none of them but the one to print to.
HostStreams take_host_streams(std::string_view argument);

} // namespace kansosen::worker
