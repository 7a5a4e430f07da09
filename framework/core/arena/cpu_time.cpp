#include "core/arena/cpu_time.hpp"

#include <kansosen/sdk/text.hpp>

#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>

#ifdef _WIN32
#include <windows.h>
#else
#include <ctime>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace kansosen {

#ifdef _WIN32

double process_cpu_seconds() {
    FILETIME created, exited, kernel, user;
    GetProcessTimes(GetCurrentProcess(), &created, &exited, &kernel, &user);
    const auto seconds = [](FILETIME time) {
        return (time.dwHighDateTime * 0x1p32 + time.dwLowDateTime) / 1e7;
    };
    return seconds(kernel) + seconds(user);
}

double running_children_cpu_seconds() {
    return 0;
}

#else

namespace {

struct ProcessTicks {
    std::int64_t id = 0;
    std::int64_t ticks = 0; // Its own, and those of the children it has waited for.
};

using ProcessesByParent = std::multimap<std::int64_t, ProcessTicks>;

ProcessesByParent read_processes() {
    // Counted from the field after the program's name, which may itself hold spaces.
    constexpr std::size_t parent_field = 1;
    constexpr std::size_t first_time_field = 11;
    constexpr std::size_t last_time_field = 14;
    const auto number = [](std::string_view text) {
        return std::strtoll(text.data(), nullptr, 10);
    };

    ProcessesByParent processes;
    std::error_code no_proc;
    for (const auto& entry : std::filesystem::directory_iterator("/proc", no_proc)) {
        ProcessTicks process{.id = number(entry.path().filename().native())};
        std::string line;
        if (process.id == 0 || !std::getline(std::ifstream(entry.path() / "stat"), line)) {
            continue;
        }
        const auto fields = split_words(std::string_view(line).substr(line.rfind(')') + 1));
        if (fields.size() > last_time_field) {
            for (std::size_t field = first_time_field; field <= last_time_field; ++field) {
                process.ticks += number(fields[field]);
            }
            processes.emplace(number(fields[parent_field]), process);
        }
    }
    return processes;
}

std::int64_t ticks_below(ProcessesByParent& processes, std::int64_t parent) {
    std::int64_t ticks = 0;
    while (const auto child = processes.extract(parent)) {
        ticks += child.mapped().ticks + ticks_below(processes, child.mapped().id);
    }
    return ticks;
}

} // namespace

double process_cpu_seconds() {
    timespec own{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &own);
    rusage children{};
    getrusage(RUSAGE_CHILDREN, &children);
    return static_cast<double>(own.tv_sec + children.ru_utime.tv_sec + children.ru_stime.tv_sec) +
           static_cast<double>(children.ru_utime.tv_usec + children.ru_stime.tv_usec) / 1e6 +
           static_cast<double>(own.tv_nsec) / 1e9;
}

double running_children_cpu_seconds() {
    ProcessesByParent processes = read_processes();
    return static_cast<double>(ticks_below(processes, getpid())) /
           static_cast<double>(sysconf(_SC_CLK_TCK));
}

#endif

} // namespace kansosen
