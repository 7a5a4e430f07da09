#include "worker/host_streams.hpp"

#include "worker/posix/guardian.hpp"

#include "os/posix/descriptor.hpp"

#include <kansosen/sdk/error.hpp>

#include <csignal>
#include <cstdio>
#include <fcntl.h>

namespace kansosen::worker {

HostStreams take_host_streams(std::string_view argument) {
    const auto channel = static_cast<int>(parse_integer(argument, STDERR_FILENO + 1, INT32_MAX));
    continue_under_guard();
    fcntl(channel, F_SETFD, FD_CLOEXEC);
    const int lifeline = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    const Descriptor nothing(open("/dev/null", O_RDONLY | O_CLOEXEC));
    dup2(nothing.number(), STDIN_FILENO);
    // What a plugin printed just before it crashed is what its author wants to see.
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    std::signal(SIGPIPE, SIG_IGN);
    return {channel, channel, lifeline};
}

} // namespace kansosen::worker
