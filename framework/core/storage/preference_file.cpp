#include "core/storage/preference_file.hpp"

#include "core/base/encoding.hpp"
#include "core/base/files.hpp"
#include "core/base/language.hpp"
#include "core/record/json_document.hpp"
#include "core/storage/stored_file.hpp"

namespace kansosen {
namespace {

constexpr DocumentFormat preferences_format{"kansosen-preferences", 1};

} // namespace

PreferenceFile::PreferenceFile(Path file, Notify notify)
    : m_file(std::move(file)), m_notify(std::move(notify)) {
    load();
}

void PreferenceFile::save(const Values& changes) {
    for (const auto& [key, value] : changes) {
        m_unsaved[key] = value;
    }
    if (m_unsaved.empty()) {
        return;
    }
    if (!load()) {
        return;
    }
    try {
        Json document = new_document(preferences_format);
        document["values"] = m_values;
        write_file_atomically(m_file,
                              document.dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
        m_unsaved.clear();
        m_has_complained = false;
    } catch (const Error& failure) {
        if (!std::exchange(m_has_complained, true)) {
            m_notify(localised(Text("Your settings are not being saved. {1}.", failure.cause())));
        }
    }
}

const PreferenceFile::Values& PreferenceFile::reload() {
    load();
    return m_values;
}

bool PreferenceFile::load() {
    const auto parse = [this](const std::string& content) {
        m_values =
            text_map_field(parse_document(decode_text(content), preferences_format), "values");
    };
    const Notify quiet = [](const std::string&) {};
    const bool may_write = read_stored_file(m_file, parse, m_has_complained ? quiet : m_notify) !=
                           FileState::untouchable;
    m_has_complained = m_has_complained || !may_write;
    for (const auto& [key, value] : m_unsaved) {
        m_values[key] = value;
    }
    std::erase_if(m_values, [](const auto& entry) { return entry.second.empty(); });
    return may_write;
}

} // namespace kansosen
