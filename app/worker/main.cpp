// kansosen-worker VERSION CHANNEL. core/worker/worker_process.hpp describes its streams.
#include "worker/guardian.hpp"
#include "worker/servant.hpp"

#include "core/base/logging.hpp"
#include "core/plugins/crash_watch.hpp"

#include <csignal>
#include <cstdio>
#include <fcntl.h>
#include <unistd.h>

namespace kansosen::worker {
namespace {

// Never destroyed: a plugin's thread may log at any time.
Channel* host_channel = nullptr;

void send_log(ks_log_level level, std::string_view message) noexcept {
    try {
        host_channel->send(Message(MessageKind::log, level, std::string(message)));
    } catch (const std::exception&) {
        // Logging cannot fail, and there is nobody else to tell.
    }
}

// Plugins, and the programs that they start, get none of the host's streams but the one to print
// to.
void take_streams(int channel) {
    fcntl(channel, F_SETFD, FD_CLOEXEC);
    host_channel = new Channel(Descriptor(channel));
    record_crashes_in(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
    const Descriptor nothing(open("/dev/null", O_RDONLY | O_CLOEXEC));
    dup2(nothing.number(), STDIN_FILENO);
    // What a plugin printed just before it crashed is what its author wants to see.
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    std::signal(SIGPIPE, SIG_IGN);
    divert_log(&send_log);
}

} // namespace
} // namespace kansosen::worker

int main(int argc, char** argv) {
    using namespace kansosen;
    if (argc != 3) {
        std::fputs("Kansosen starts this program to run its plugins. It has no other use.\n",
                   stderr);
        return 2;
    }
    try {
        if (std::string_view(argv[1]) != KANSOSEN_VERSION) {
            throw Error("It belongs to another version of Kansosen. Restart Kansosen");
        }
        const auto channel = static_cast<int>(parse_integer(argv[2], STDERR_FILENO + 1, INT32_MAX));
        worker::continue_under_guard();
        worker::take_streams(channel);
        worker::serve(*worker::host_channel);
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "%s\n", failure.what());
        return 1;
    }
    return 0;
}
