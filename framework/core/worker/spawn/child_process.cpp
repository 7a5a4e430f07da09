#include "core/worker/spawn/child_process.hpp"

#include <kansosen/sdk/error.hpp>

#include <mutex>

#if __has_include(<boost/process/v1/child.hpp>)
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/extend.hpp>
namespace process = boost::process::v1;
#else
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
namespace process = boost::process;
#endif

#include <csignal>
#include <fcntl.h>
#include <unistd.h>

namespace kansosen {

struct ChildProcess::State {
    process::child child;
    bool has_finished = false;
};

ChildProcess::ChildProcess(const Path& program, const std::vector<std::string>& arguments,
                           Descriptors descriptors)
    : m_state(std::make_unique<State>()) {
    // Between fork and exec, so only system calls.
    const auto prepare = [descriptors](auto& /*executor*/) {
        setpgid(0, 0);
        dup2(descriptors.input, STDIN_FILENO);
        dup2(descriptors.output, STDOUT_FILENO);
        dup2(descriptors.output, STDERR_FILENO);
        fcntl(descriptors.extra, F_SETFD, 0);
    };
    // Boost waits on a pipe of its own, which a child started meanwhile would inherit and hold.
    static std::mutex one_at_a_time;
    const std::scoped_lock lock(one_at_a_time);
    try {
        m_state->child = process::child(process::exe = program.string(), process::args = arguments,
                                        process::extend::on_exec_setup = prepare);
    } catch (const std::system_error& failure) {
        throw Error(Text("Cannot start {1}: {2}", to_utf8(program), failure.code().message()),
                    KS_UNAVAILABLE);
    }
}

ChildProcess::~ChildProcess() {
    finish();
}

int ChildProcess::finish() {
    if (!std::exchange(m_state->has_finished, true)) {
        // The leader is not yet reaped, so its number cannot have gone to another process.
        kill(-m_state->child.id(), SIGKILL);
        std::error_code already_reaped;
        m_state->child.wait(already_reaped);
        m_state->child.detach();
    }
    return m_state->child.native_exit_code();
}

} // namespace kansosen
