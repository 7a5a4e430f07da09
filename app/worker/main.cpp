// kansosen-worker VERSION STREAMS. core/worker/child_process.hpp describes its streams.
#include "worker/host_streams.hpp"
#include "worker/servant.hpp"

#include "core/base/logging.hpp"
#include "core/worker/crash_watch.hpp"

#include <cstdio>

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
        const worker::HostStreams streams = worker::take_host_streams(argv[2]);
        worker::host_channel = new worker::Channel(streams.orders, streams.answers);
        record_crashes_in(streams.crash_record);
        divert_log(&worker::send_log);
        worker::serve(*worker::host_channel);
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "%s\n", failure.what());
        return 1;
    }
    return 0;
}
