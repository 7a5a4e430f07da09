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
    start(program, std::move(arguments), setup);
}

Process::~Process() {
    if (m_id != 0) {
        kill_and_wait();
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
    if (m_id == 0) {
        throw std::logic_error("The program has ended already");
    }
    send(signal);
    const auto deadline = std::chrono::steady_clock::now() + m_patience;
    int status = 0;
    while (!has_ended(status)) {
        if (std::chrono::steady_clock::now() > deadline) {
            throw Error(Text("The program was still running after {1} s", m_patience.count()));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    m_id = 0;
    return {status, read_file(m_streams / "output", max_output_bytes), errors()};
}

ProcessResult run_process(const Path& program, std::vector<std::string> arguments,
                          const ProcessSetup& setup) {
    return Process(program, std::move(arguments), setup).finish();
}

} // namespace kansosen::test
