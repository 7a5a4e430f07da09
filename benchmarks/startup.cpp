// Time to the first frame, memory and idle CPU of the programs named as arguments, under Xvfb.
// Linux only. The programs take turns, so a busy machine slows them alike.
#include "core/base/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <fstream>
#include <set>
#include <thread>

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using kansosen::Path;

constexpr int rounds = 7; // After one that warms the caches.
constexpr std::size_t width = 1280;
constexpr std::size_t height = 800;
constexpr auto idle_time = 5s;

class Child {
public:
    explicit Child(std::vector<std::string> command) : m_pid(fork()) {
        if (m_pid == 0) {
            std::vector<char*> arguments(command.size() + 1);
            std::ranges::transform(command, arguments.begin(), [](auto& s) { return s.data(); });
            dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
            execvp(arguments[0], arguments.data());
            _exit(127);
        }
    }
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child() {
        kill(m_pid, SIGTERM);
        waitpid(m_pid, nullptr, 0);
    }

    [[nodiscard]] double resident_megabytes() const {
        std::ifstream file(fmt::format("/proc/{}/statm", m_pid));
        double pages = 0;
        file >> pages >> pages;
        return pages * getpagesize() / (1 << 20);
    }

    [[nodiscard]] double cpu_milliseconds() const {
        clockid_t clock = 0;
        timespec time{};
        clock_getcpuclockid(m_pid, &clock);
        clock_gettime(clock, &time);
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
    }

private:
    pid_t m_pid;
};

template <class Condition> void await(const char* what, Condition condition) {
    for (const auto deadline = Clock::now() + 30s; !condition(); std::this_thread::sleep_for(2ms)) {
        if (Clock::now() > deadline) {
            throw std::runtime_error(fmt::format("Gave up waiting for {}", what));
        }
    }
}

// An X server whose pixels are in a file, after a header.
class Screen {
public:
    explicit Screen(const Path& folder)
        : m_server({"Xvfb", ":87", "-noreset", "-nocursor", "-fbdir", folder, "-screen", "0",
                    fmt::format("{}x{}x24", width, height)}) {
        const Path file = folder / "Xvfb_screen0";
        await("Xvfb", [&] { return exists(file) && exists(Path("/tmp/.X11-unix/X87")); });
        std::this_thread::sleep_for(1s);
        const std::size_t size = file_size(file);
        void* mapped = mmap(nullptr, size, PROT_READ, MAP_SHARED, open(file.c_str(), O_RDONLY), 0);
        m_pixels = static_cast<const std::uint32_t*>(mapped) + size / 4 - width * height;
        setenv("DISPLAY", ":87", 1);
    }

    // A window that is merely cleared has one or two colours.
    [[nodiscard]] bool shows_a_frame() const {
        std::set<std::uint32_t> colours;
        for (std::size_t i = 0; i < width * height && colours.size() < 16; i += 61) {
            colours.insert(m_pixels[i] + 0);
        }
        return colours.size() == 16;
    }

private:
    Child m_server;
    const volatile std::uint32_t* m_pixels = nullptr;
};

struct Figures {
    std::vector<double> first_frame;
    std::vector<double> starting_cpu; // Up to the first frame. A busy machine changes it little.
    std::vector<double> memory;
    double idle_cpu = 0;
};

void measure(const Screen& screen, const std::string& command, bool idles, Figures& figures) {
    await("an empty screen", [&] { return !screen.shows_a_frame(); });
    const auto start = Clock::now();
    const Child program({"sh", "-c", "exec env " + command});
    await(command.c_str(), [&] { return screen.shows_a_frame(); });
    figures.first_frame.push_back(
        std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    figures.starting_cpu.push_back(program.cpu_milliseconds());
    std::this_thread::sleep_for(1500ms);
    figures.memory.push_back(program.resident_megabytes());
    if (idles) {
        const double before = program.cpu_milliseconds();
        std::this_thread::sleep_for(idle_time);
        figures.idle_cpu = program.cpu_milliseconds() - before;
    }
}

double median_after_first(std::vector<double> values) {
    std::sort(values.begin() + 1, values.end());
    return values[1 + rounds / 2];
}

} // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> commands(argv + 1, argv + argc);
    const Path home = std::filesystem::temp_directory_path() / fmt::format("startup-{}", getpid());
    create_directories(home);
    setenv("HOME", home.c_str(), 1);
    std::vector<Figures> figures(commands.size());
    {
        const Screen screen(home);
        for (int round = 0; round <= rounds; ++round) {
            for (std::size_t i = 0; i < commands.size(); ++i) {
                measure(screen, commands[i], round == rounds, figures[i]);
            }
        }
    }
    remove_all(home);
    fmt::print("{:>15}{:>12}{:>13}{:>20}\n", "first frame ms", "its CPU ms", "resident MB",
               "CPU ms in 5 s idle");
    for (std::size_t i = 0; i < commands.size(); ++i) {
        fmt::print("{:>15.0f}{:>12.0f}{:>13.1f}{:>20.1f}  {}\n",
                   median_after_first(figures[i].first_frame),
                   median_after_first(figures[i].starting_cpu),
                   median_after_first(figures[i].memory), figures[i].idle_cpu, commands[i]);
    }
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
