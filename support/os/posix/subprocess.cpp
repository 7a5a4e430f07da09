// Unlike fork(), posix_spawn() is safe and quick in a large, threaded host.
#include "os/subprocess.hpp"

#include "os/posix/link.hpp"

#include <algorithm>
#include <csignal>
#include <system_error>

#include <spawn.h>
#include <sys/wait.h>

#ifdef __APPLE__
#include <crt_externs.h>
#define environ (*_NSGetEnviron()) // A library has no other way to it.
#endif

namespace kansosen {
namespace {

std::vector<std::string> environment_with(const std::map<std::string, std::string>& changes) {
    std::vector<std::string> entries;
    for (char** entry = environ; entry != nullptr && *entry != nullptr; ++entry) {
        const std::string text = *entry;
        if (!changes.contains(text.substr(0, text.find('=')))) {
            entries.push_back(text);
        }
    }
    for (const auto& [name, value] : changes) {
        entries.emplace_back(name).append("=").append(value);
    }
    return entries;
}

std::vector<char*> null_terminated(std::vector<std::string>& texts) {
    std::vector<char*> pointers(texts.size() + 1);
    std::ranges::transform(texts, pointers.begin(), [](std::string& text) { return text.data(); });
    return pointers;
}

// Above the numbers that the program gets, so that putting one in its place overwrites no other.
std::vector<Descriptor> copies_out_of_the_way(const std::vector<int>& streams) {
    std::vector<Descriptor> copies;
    copies.reserve(streams.size());
    for (const int stream : streams) {
        copies.push_back(private_copy(stream, static_cast<int>(streams.size())));
    }
    return copies;
}

// Gives 0 or an error number.
int add_actions(posix_spawn_file_actions_t& actions, const std::vector<Descriptor>& streams,
                const std::string& folder) {
    int number = 0;
    for (const Descriptor& stream : streams) {
        posix_spawn_file_actions_adddup2(&actions, stream.number(), number++);
    }
#if defined(__GLIBC__) && __GLIBC__ * 100 + __GLIBC_MINOR__ >= 234
    posix_spawn_file_actions_addclosefrom_np(&actions, number);
#endif
#ifdef __ANDROID__
    return folder.empty() ? 0 : ENOTSUP; // The call came with Android 14.
#else
    return folder.empty() ? 0 : posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
#endif
}

// The program starts with no signal blocked or ignored, whatever the host does with its own.
void set_attributes(posix_spawnattr_t& attributes, bool leads_group) {
    sigset_t signals{};
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    int flags = POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF;
    flags |= leads_group ? POSIX_SPAWN_SETPGROUP : 0;
#ifdef __APPLE__
    flags |= POSIX_SPAWN_CLOEXEC_DEFAULT; // Another thread's pipe may not be marked as private yet.
#endif
    posix_spawnattr_setflags(&attributes, static_cast<short>(flags));
}

pid_t spawn(const SubprocessSetup& setup) {
    const std::vector<Descriptor> streams = copies_out_of_the_way(setup.streams);
    std::vector<std::string> words{setup.program};
    words.insert(words.end(), setup.arguments.begin(), setup.arguments.end());
    std::vector<std::string> environment = environment_with(setup.environment);
    const std::vector<char*> word_list = null_terminated(words);
    const std::vector<char*> environment_list = null_terminated(environment);

    posix_spawnattr_t attributes{};
    posix_spawnattr_init(&attributes);
    set_attributes(attributes, setup.leads_group);
    posix_spawn_file_actions_t actions{};
    posix_spawn_file_actions_init(&actions);
    int failure = add_actions(actions, streams, setup.folder);
    pid_t id = 0;
    if (failure == 0) {
        failure = posix_spawn(&id, setup.program.c_str(), &actions, &attributes, word_list.data(),
                              environment_list.data());
    }
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    if (failure != 0) {
        throw std::system_error(failure, std::generic_category());
    }
    return id;
}

// Empty if the process still runs.
std::optional<Subprocess::Ending> wait_for_process(pid_t id, int options) {
    siginfo_t info{};
    while (waitid(P_PID, static_cast<id_t>(id), &info, WEXITED | options) != 0) {
        if (errno != EINTR) {
            return Subprocess::Ending{.is_known = false};
        }
    }
    if (info.si_pid == 0) {
        return std::nullopt;
    }
    return info.si_code == CLD_EXITED ? Subprocess::Ending{.status = info.si_status}
                                      : Subprocess::Ending{.signal = info.si_status};
}

} // namespace

// Only kill() reaps the process, so until then its number cannot have gone to another.
struct Subprocess::State {
    pid_t id = 0;
    bool leads_group = false;
    std::optional<Ending> reaped{};

    void send_to_group(int signal) const {
        if (!reaped) {
            ::kill(leads_group ? -id : id, signal);
        }
    }
};

Subprocess::Subprocess(const SubprocessSetup& setup) : m_state(std::make_unique<State>()) {
    m_state->id = spawn(setup);
    m_state->leads_group = setup.leads_group;
}

Subprocess::~Subprocess() {
    kill();
}

std::int64_t Subprocess::id() const {
    return m_state->id;
}

std::optional<Subprocess::Ending> Subprocess::ending() const {
    return m_state->reaped ? m_state->reaped : wait_for_process(m_state->id, WNOHANG | WNOWAIT);
}

Subprocess::Ending Subprocess::kill() {
    if (!m_state->reaped) {
        m_state->send_to_group(SIGKILL);
        // It may have left its group or, where posix_spawn() is a fork, have none yet.
        send(SIGKILL);
        m_state->reaped = wait_for_process(m_state->id, 0).value_or(Ending{.is_known = false});
    }
    return *m_state->reaped;
}

void Subprocess::send(int signal) const {
    if (!m_state->reaped) {
        ::kill(m_state->id, signal);
    }
}

void Subprocess::pause() const {
    m_state->send_to_group(SIGSTOP);
}

void Subprocess::resume() const {
    m_state->send_to_group(SIGCONT);
}

} // namespace kansosen
