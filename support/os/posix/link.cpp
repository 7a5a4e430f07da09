#include "os/posix/link.hpp"

#include <system_error>

#include <fcntl.h>
#include <sys/socket.h>

namespace kansosen {
namespace {

Link link_from(int status, const std::array<int, 2>& ends) {
    if (status != 0) {
        throw std::system_error(errno, std::generic_category());
    }
    const Descriptor first(ends[0]);
    const Descriptor second(ends[1]);
    Descriptor reading = private_copy(first.number(), STDERR_FILENO + 1);
    return {std::move(reading), private_copy(second.number(), STDERR_FILENO + 1)};
}

} // namespace

Link Link::pipe() {
    std::array ends{-1, -1};
#ifdef __APPLE__
    return link_from(::pipe(ends.data()), ends);
#else
    return link_from(pipe2(ends.data(), O_CLOEXEC), ends);
#endif
}

Link Link::sockets() {
    std::array ends{-1, -1};
#ifdef __APPLE__
    return link_from(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()), ends);
#else
    return link_from(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()), ends);
#endif
}

Descriptor private_copy(int descriptor, int lowest) {
    const int copy = fcntl(descriptor, F_DUPFD_CLOEXEC, lowest);
    if (copy < 0) {
        throw std::system_error(errno, std::generic_category());
    }
    return Descriptor(copy);
}

} // namespace kansosen
