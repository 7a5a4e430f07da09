// The libraries that tests/faulty_plugins builds, by names such as "crashing_ai".
#pragma once

#include "core/loading/library_loader.hpp"
#include "core/plugins/library.hpp"

#include <cstdlib>

namespace kansosen::test {

inline Path faulty_library(const std::string& name) {
    return std::filesystem::absolute(KANSOSEN_FAULTY_PLUGINS_DIR).make_preferred() /
           ("lib" + name + library_extension());
}

// Copies it into the user's plugin folder, as a person might, and gives its path there.
inline Path drop_library(const std::string& name, const Path& data_folder) {
    Path path = user_plugin_folder(data_folder) / faulty_library(name).filename();
    std::filesystem::create_directories(path.parent_path());
    std::filesystem::copy_file(faulty_library(name), path);
    return path;
}

// Sets a variable that is otherwise unset, while it lives. No other thread may be running.
class EnvironmentSetting {
public:
    EnvironmentSetting(const char* name, const char* value) : m_name(name) { set(value); }
    EnvironmentSetting(const EnvironmentSetting&) = delete;
    EnvironmentSetting& operator=(const EnvironmentSetting&) = delete;
    ~EnvironmentSetting() { set(nullptr); }

private:
    void set(const char* value) const {
#ifdef _WIN32
        _putenv_s(m_name, value != nullptr ? value : "");
#else
        value != nullptr ? setenv(m_name, value, 1) : unsetenv(m_name);
#endif
    }

    const char* m_name;
};

} // namespace kansosen::test
