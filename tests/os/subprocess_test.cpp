#include "os/subprocess.hpp"

#include "os/posix/link.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"

#include <csignal>

#include <fcntl.h>
#include <poll.h>

namespace kansosen::test {
namespace {

constexpr std::chrono::milliseconds patience = std::chrono::minutes(1);

// A line of shell that reads one pipe, and writes its output and its errors to another.
class Shell {
public:
    explicit Shell(const std::string& line, SubprocessSetup setup = {}) {
        setup.program = "/bin/sh";
        setup.arguments.insert(setup.arguments.begin(), {"-c", line, "sh"});
        setup.streams.insert(
            setup.streams.begin(),
            {m_input.reading.number(), m_output.writing.number(), m_output.writing.number()});
        m_program.emplace(setup);
        m_output.writing = Descriptor();
    }

    Subprocess& program() { return *m_program; }

    // False once every process that held the pipe has ended.
    bool read_into(std::string& text) const {
        pollfd wanted{.fd = m_output.reading.number(), .events = POLLIN};
        REQUIRE(poll(&wanted, 1, static_cast<int>(patience.count())) == 1);
        return m_output.reading.read_into(text);
    }

    [[nodiscard]] std::string output() const {
        std::string text;
        while (read_into(text)) {
        }
        return text;
    }

private:
    Link m_input = Link::pipe();
    Link m_output = Link::pipe();
    std::optional<Subprocess> m_program;
};

} // namespace

TEST_CASE("A program gets its arguments, folder and environment as they are given") {
    const TemporaryFolder folder;
    const Shell shell(R"(printf '%s|' "$@" "$HOME" "$ADDED" "${PATH:+kept}"; pwd -P)",
                      {.arguments = {"a b", "", "\"*\\"},
                       .folder = folder.path(),
                       .environment = {{"HOME", "replaced"}, {"ADDED", "x=y"}}});
    CHECK(shell.output() ==
          "a b||\"*\\|replaced|x=y|kept|" + canonical(folder.path()).string() + "\n");
}

TEST_CASE("A further stream becomes descriptor 3, and the host's others are not inherited") {
    const Link further = Link::pipe();
    const Descriptor other(fcntl(further.writing.number(), F_DUPFD, 20));
#if !defined(__GLIBC__) || __GLIBC__ * 100 + __GLIBC_MINOR__ < 234
    fcntl(other.number(), F_SETFD, FD_CLOEXEC);
#endif
    const Shell shell(
        "echo three >&3; test -e /proc/self/fd/$1 || echo closed",
        {.arguments = {std::to_string(other.number())}, .streams = {further.writing.number()}});
    CHECK(shell.output() == "closed\n");
    std::string text;
    pollfd wanted{.fd = further.reading.number(), .events = POLLIN};
    REQUIRE(poll(&wanted, 1, 0) == 1);
    further.reading.read_into(text);
    CHECK(text == "three\n");
}

TEST_CASE("A program's own ending outlasts a kill") {
    Shell shell("exit 7");
    REQUIRE(shell.program().await_ending(patience));
    CHECK(shell.program().kill().status == 7);
    CHECK(shell.program().ending().value().status == 7);
}

TEST_CASE("A signal that the host ignores still ends the program") {
    const auto before = std::signal(SIGUSR1, SIG_IGN);
    Shell shell("kill -USR1 $$");
    std::signal(SIGUSR1, before);
    CHECK(shell.program().await_ending(patience).value().signal == SIGUSR1);
}

TEST_CASE("What a program started is killed with it") {
    Shell shell("sleep 600 & echo started; wait");
    std::string text;
    REQUIRE(shell.read_into(text));
    CHECK_FALSE(shell.program().ending());
    CHECK(shell.program().kill().signal == SIGKILL);
    CHECK(shell.output().empty());
}

} // namespace kansosen::test
