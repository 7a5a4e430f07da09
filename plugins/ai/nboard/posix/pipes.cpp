#include "nboard/pipes.hpp"

#include "os/posix/link.hpp"

#include <array>
#include <csignal>

#include <fcntl.h>
#include <poll.h>

namespace kansosen::nboard {
namespace {

// Linux then kills the group when the pipe's other end closes, however its holder dies.
// PR_SET_PDEATHSIG would miss a script's children, and fire when the starting thread ends.
void kill_group_on_hang_up([[maybe_unused]] int pipe, [[maybe_unused]] pid_t group) {
#ifdef F_SETSIG
    fcntl(pipe, F_SETOWN, -group);
    fcntl(pipe, F_SETSIG, SIGKILL);
    fcntl(pipe, F_SETFL, O_ASYNC);
#endif
}

} // namespace

struct Pipes::State {
    Link input = Link::pipe(); // Both ends stay open here, so writing can never raise SIGPIPE.
    Link output = Link::pipe();
    Link errors = Link::pipe();
    Link lifeline = Link::pipe(); // Never written to. Closing it kills the group.
};

Pipes::Pipes() : m_state(std::make_unique<State>()) {}

Pipes::~Pipes() = default;

std::vector<NativeStream> Pipes::theirs() const {
    return {m_state->input.reading.number(), m_state->output.writing.number(),
            m_state->errors.writing.number(), m_state->lifeline.reading.number()};
}

void Pipes::hand_over_to(const Subprocess& program) {
    kill_group_on_hang_up(m_state->lifeline.reading.number(), static_cast<pid_t>(program.id()));
    fcntl(m_state->input.writing.number(), F_SETFL, O_NONBLOCK);
    m_state->lifeline.reading = Descriptor();
    m_state->output.writing = Descriptor();
    m_state->errors.writing = Descriptor();
}

bool Pipes::write(std::string_view text) {
    return ::write(m_state->input.writing.number(), text.data(), text.size()) == std::ssize(text);
}

bool Pipes::read(std::string& output, std::string& errors, std::chrono::milliseconds wait) {
    std::array<pollfd, 2> watched{{{m_state->output.reading.number(), POLLIN, 0},
                                   {m_state->errors.reading.number(), POLLIN, 0}}};
    if (poll(watched.data(), watched.size(), static_cast<int>(wait.count())) <= 0) {
        return false;
    }
    const auto take = [](const pollfd& state, Descriptor& source, std::string& text) {
        if (state.revents == 0) {
            return;
        }
        std::array<char, 4096> bytes{};
        const ssize_t size = ::read(source.number(), bytes.data(), bytes.size());
        if (size > 0) {
            text.append(bytes.data(), size);
        } else if (size == 0 || errno != EINTR) {
            text += '\n'; // Ends a last line that has no end.
            source = Descriptor();
        }
    };
    take(watched[0], m_state->output.reading, output);
    take(watched[1], m_state->errors.reading, errors);
    return true;
}

} // namespace kansosen::nboard
