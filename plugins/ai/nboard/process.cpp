#include "nboard/process.hpp"

#include <kansosen/sdk/error.hpp>

#include <system_error>

namespace kansosen::nboard {
namespace {

Pipes new_pipes() try { return {}; } catch (const std::system_error&) {
    throw Error("Too many files are open to start an engine", KS_UNAVAILABLE);
}

Subprocess start(const Launch& launch, const Pipes& pipes) try {
    return Subprocess({.program = launch.program,
                       .arguments = launch.arguments,
                       .folder = launch.folder,
                       .streams = pipes.theirs(),
                       .has_hidden_console = true});
} catch (const std::system_error& failure) {
    throw Error(Text("Cannot start {1}: {2}", launch.program, failure.code().message()),
                KS_UNAVAILABLE);
}

} // namespace

Process::Process(const Launch& launch) : m_pipes(new_pipes()), m_program(start(launch, m_pipes)) {
    m_pipes.hand_over_to(m_program);
}

std::optional<Text> Process::ending() const {
    const std::optional<Subprocess::Ending> ending = m_program.ending();
    if (!ending) {
        return std::nullopt;
    }
    if (!ending->is_known) {
        return Text("exited");
    }
    return ending->signal == 0 ? Text("exited with status {1}", ending->status)
                               : Text("crashed or was killed (signal {1})", ending->signal);
}

} // namespace kansosen::nboard
