#include "simd/paths.hpp"

#include "simd/shared.hpp"

#include <kansosen/sdk/error.hpp>

namespace kansosen::othello {

std::vector<SimdPath> available_paths() {
    std::vector<SimdPath> paths;
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt")) {
        if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512cd") &&
            __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq")) {
            paths.push_back({"avx512", &make_avx512_thread});
        }
        paths.push_back({"avx2", &make_avx2_thread});
    }
#elif defined(__aarch64__)
    paths.push_back({"neon", &make_neon_thread});
#endif
    paths.push_back({"portable", &make_portable_thread});
    return paths;
}

SimdPath path_named(std::string_view name) {
    std::string names;
    for (const SimdPath& path : available_paths()) {
        if (name == "auto" || name == path.name) {
            return path;
        }
        names += ", " + std::string(path.name);
    }
    throw InvalidInput("This processor cannot run the {1} path. It can run: auto{2}", name, names);
}

} // namespace kansosen::othello
