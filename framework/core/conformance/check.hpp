// One named check of a conformance suite. The tests and `kansosen-cli validate` run the same ones.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace kansosen {

struct CheckContext {
    std::uint64_t seed = 1;
    // Told, before each step, how to get to it. If the plugin then crashes or hangs, this is all
    // that can be said. Optional.
    std::function<void(const std::string&)> on_step{};
};

// `run` returns if the plugin conforms. Otherwise it throws, with a message that tells the plugin's
// author what is wrong and how to reproduce it. Checks do not depend on each other.
struct Check {
    std::string name;
    std::function<void(const CheckContext&)> run;
};

} // namespace kansosen
