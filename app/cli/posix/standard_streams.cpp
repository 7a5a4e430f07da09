#include "cli/standard_streams.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace kansosen::cli {

std::FILE* take_standard_output() {
    // Above the standard three, and not for the engines that plugins start.
    const int copy = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    // A closed pipe, ours or an engine's, is then an error like any other.
    std::signal(SIGPIPE, SIG_IGN);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    return copy >= 0 ? fdopen(copy, "w") : nullptr;
}

bool is_terminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

bool can_erase_lines_of_standard_error() {
    const char* terminal = std::getenv("TERM");
    return is_terminal(stderr) && (terminal == nullptr || std::string_view(terminal) != "dumb");
}

bool has_reader_gone(std::FILE* output) {
    // macOS calls a terminal invalid, which is no sign of this.
    pollfd state{fileno(output), 0, 0};
    return poll(&state, 1, 0) > 0 && (state.revents & (POLLERR | POLLHUP)) != 0;
}

std::error_code write_failure(std::FILE* /*output*/) {
    return {errno, std::generic_category()};
}

bool read_standard_input(std::string& bytes, std::chrono::milliseconds wait) {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    if (poll(&input, 1, static_cast<int>(wait.count())) <= 0) {
        return true;
    }
    std::array<char, 4096> block{};
    const ssize_t size = read(STDIN_FILENO, block.data(), block.size());
    if (size > 0) {
        bytes.append(block.data(), size);
    }
    return size > 0 || (size < 0 && (errno == EINTR || errno == EAGAIN));
}

} // namespace kansosen::cli
