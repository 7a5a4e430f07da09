// A full disk, as far as this process can tell. Windows has no such limit to lower.
#pragma once

#ifndef _WIN32

#include <csignal>
#include <sys/resource.h>

namespace kansosen::test {

// While it lives no file grows past a few bytes, even for root. That includes a redirected standard
// output, so make assertions afterwards.
class FullDisk {
public:
    FullDisk() {
        getrlimit(RLIMIT_FSIZE, &m_limit);
        const rlimit lowered{16, m_limit.rlim_max};
        setrlimit(RLIMIT_FSIZE, &lowered);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &m_limit);
        std::signal(SIGXFSZ, m_handler);
    }

private:
    rlimit m_limit{};
    void (*m_handler)(int) = std::signal(SIGXFSZ, SIG_IGN);
};

} // namespace kansosen::test

#endif
