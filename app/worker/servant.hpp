#pragma once

#include "worker/channel.hpp"

namespace kansosen::worker {

// Carries out the host's orders on this thread, one at a time, until the channel closes.
void serve(Channel& channel);

} // namespace kansosen::worker
