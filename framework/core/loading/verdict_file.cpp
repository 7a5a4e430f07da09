#include "core/loading/verdict_file.hpp"

#include "core/base/files.hpp"
#include "core/base/logging.hpp"
#include "core/record/json_document.hpp"

namespace kansosen {
namespace {

constexpr DocumentFormat verdicts_format{"kansosen-plugin-verdicts", 1};

const char* finding_name(Finding finding) {
    constexpr std::array names{"untried", "loads", "refused", "dangerous"};
    return names.at(static_cast<std::size_t>(finding));
}

template <class Enum>
Enum named_field(const Json& object, const char* key, Enum last, const char* (*name_of)(Enum)) {
    const std::string name = text_field(object, key);
    for (int number = 0; number <= static_cast<int>(last); ++number) {
        if (name == name_of(static_cast<Enum>(number))) {
            return static_cast<Enum>(number);
        }
    }
    throw bad_field(key);
}

ProbeVerdict read_verdict(const Json& object) {
    ProbeVerdict verdict{
        .stamp = {integer_field(object, "size", -1, INT64_MAX),
                  integer_field(object, "time", INT64_MIN, INT64_MAX)},
        .finding = named_field(object, "finding", Finding::dangerous, &finding_name),
        .error = text_field(object, "error"),
        .description = {text_field(object, "name"), text_field(object, "version"),
                        text_field(object, "author")},
        .was_told = typed_field(object, "told", Json::value_t::boolean).get<bool>()};
    for (const Json& plugin : typed_field(object, "plugins", Json::value_t::array)) {
        verdict.description.plugins.push_back(
            {named_field(plugin, "kind", PluginKind::store, &kind_name), text_field(plugin, "id"),
             text_field(plugin, "name")});
    }
    return verdict;
}

Json verdict_json(const Path& path, const ProbeVerdict& verdict) {
    Json plugins = Json::array();
    for (const PluginDescription& plugin : verdict.description.plugins) {
        plugins.push_back(
            {{"kind", kind_name(plugin.kind)}, {"id", plugin.id}, {"name", plugin.name}});
    }
    return {{"path", to_utf8(path)},
            {"size", verdict.stamp.size},
            {"time", verdict.stamp.time},
            {"finding", finding_name(verdict.finding)},
            {"error", verdict.error},
            {"told", verdict.was_told},
            {"name", verdict.description.name},
            {"version", verdict.description.version},
            {"author", verdict.description.author},
            {"plugins", plugins}};
}

} // namespace

VerdictFile::VerdictFile(Path file, WorkQueue& disk) : m_file(std::move(file)), m_disk(disk) {
    try {
        const auto content = read_file_if_present(m_file, max_document_bytes);
        if (!content) {
            return;
        }
        const Json document = parse_document(*content, verdicts_format);
        // Another release may load what this one cannot.
        Verdicts& read =
            text_field(document, "release") == KANSOSEN_VERSION ? m_saved : m_of_another_release;
        for (const Json& entry : typed_field(document, "libraries", Json::value_t::array)) {
            read[path_from_utf8(text_field(entry, "path"))] = read_verdict(entry);
        }
        m_verdicts = m_saved;
        // Refusals are worded anew in another language. Dangerous libraries stay untouched.
        if (document.contains("language") && document["language"] != m_language) {
            std::erase_if(m_verdicts, [](const auto& entry) {
                return entry.second.finding == Finding::refused;
            });
        }
    } catch (const Error& failure) {
        m_saved.clear();
        m_may_write = failure.status() != KS_UNSUPPORTED;
        write_log(KS_LOG_INFO, "Ignoring " + to_utf8(m_file) + ". " + failure.what());
    }
}

const ProbeVerdict* VerdictFile::find(const Path& library) const {
    const auto found = m_verdicts.find(library);
    const bool applies = found != m_verdicts.end() && found->second.stamp == stamp_of(library);
    return applies ? &found->second : nullptr;
}

LibraryDescription VerdictFile::description_of(const Path& library) const {
    if (const ProbeVerdict* verdict = find(library)) {
        return verdict->description;
    }
    const auto older = m_of_another_release.find(library);
    const bool applies =
        older != m_of_another_release.end() && older->second.stamp == stamp_of(library);
    return applies ? older->second.description : LibraryDescription();
}

void VerdictFile::put(const Path& library, ProbeVerdict verdict) {
    ProbeVerdict& kept = m_verdicts[library];
    verdict.was_told = verdict.was_told || (kept.was_told && kept.stamp == verdict.stamp);
    kept = std::move(verdict);
}

void VerdictFile::save() {
    std::erase_if(m_verdicts,
                  [](const auto& entry) { return entry.second.stamp != stamp_of(entry.first); });
    if (!m_may_write || m_verdicts == m_saved) {
        return;
    }
    Json document = new_document(verdicts_format);
    document["release"] = KANSOSEN_VERSION;
    document["language"] = m_language;
    Json& libraries = document["libraries"] = Json::array();
    for (const auto& [path, verdict] : m_verdicts) {
        libraries.push_back(verdict_json(path, verdict));
    }
    m_saved = m_verdicts;
    m_disk.post([file = m_file, content = json_text(document) + "\n"] {
        try {
            write_file_atomically(file, content);
        } catch (const Error& failure) {
            write_log(KS_LOG_INFO, failure.what());
        }
    });
}

} // namespace kansosen
