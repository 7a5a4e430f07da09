#include "support/process.hpp"

#include "core/base/files.hpp"
#include "support/fixtures.hpp"

#include <fstream>
#include <thread>

namespace kansosen::test {
namespace {

constexpr std::size_t max_output_bytes = 64U << 20U;

} // namespace

// The streams are files, so that neither side can block the other.
Process::Process(const Path& program, std::vector<std::string> arguments, const ProcessSetup& setup)
    : m_patience(setup.patience) {
    std::ofstream(m_streams / "input", std::ios::binary) << setup.input;
    std::ofstream(m_streams / "output").close();
    std::ofstream(m_streams / "errors").close();
    try {
        // It stays in this process's group, so that whatever interrupts the tests reaches it too.
        start({.program = to_utf8(std::filesystem::absolute(program).make_preferred()),
               .arguments = std::move(arguments),
               .environment = setup.environment,
               .leads_group = false},
              setup.output);
    } catch (const std::system_error& failure) {
        throw std::system_error(failure.code(), "Cannot run " + to_utf8(program));
    }
}

std::string Process::errors() const {
    return read_file(m_streams / "errors", max_output_bytes);
}

void Process::await_message(const std::string& text) const {
    const auto deadline = std::chrono::steady_clock::now() + m_patience;
    while (errors().find(text) == std::string::npos) {
        if (std::chrono::steady_clock::now() > deadline) {
            throw Error(Text("The program never said \"{1}\", but:\n{2}", text, errors()));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
}

ProcessResult Process::finish(int signal) {
    if (!m_program) {
        throw std::logic_error("The program has ended already");
    }
    if (signal != 0) {
        m_program->send(signal);
    }
    const std::optional<Subprocess::Ending> ending = m_program->await_ending(m_patience);
    if (!ending) {
        throw Error(Text("The program was still running after {1} s", m_patience.count()));
    }
    m_program.reset();
    const int status =
        ending->signal != 0 ? 128 + ending->signal : static_cast<int>(ending->status);
    return {status, read_file(m_streams / "output", max_output_bytes), errors()};
}

ProcessResult run_process(const Path& program, std::vector<std::string> arguments,
                          const ProcessSetup& setup) {
    return Process(program, std::move(arguments), setup).finish();
}

} // namespace kansosen::test
