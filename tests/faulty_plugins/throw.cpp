// What a C++ plugin that does without the SDK's wrapper can let across the boundary.
#include <stdexcept>

extern "C" void throw_exception() {
    throw std::runtime_error("Out of ideas");
}
