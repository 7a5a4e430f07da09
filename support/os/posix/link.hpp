#pragma once

#include "os/posix/descriptor.hpp"

namespace kansosen {

// Two joined descriptors. Neither is inherited unless it is handed to a Subprocess, and neither
// takes the number of a standard stream that is closed. Making one throws std::system_error.
struct Link {
    static Link pipe();
    static Link sockets(); // Either end can both read and write.

    Descriptor reading;
    Descriptor writing;
};

// A close-on-exec copy whose number is at least `lowest`. Throws std::system_error.
Descriptor private_copy(int descriptor, int lowest);

} // namespace kansosen
