#include "core/conformance/store/store_trial.hpp"

#include "core/base/identity.hpp"
#include "core/base/logging.hpp"
#include "core/conformance/store/store_descriptions.hpp"

#include <kansosen/sdk/store_queries.hpp>

#include <fmt/format.h>

namespace kansosen::store_suite {

Trial::Trial(Subject subject, std::string check_name, CheckContext context)
    : m_subject(std::move(subject)), m_check_name(std::move(check_name)),
      m_context(std::move(context)), m_random(m_context.seed),
      m_id_prefix(new_uuid().substr(0, 24)), m_name_prefix("check-" + m_id_prefix.substr(0, 14)) {}

Trial::~Trial() {
    try {
        for (const std::string& id : m_written_ids) {
            connection().remove(id);
        }
    } catch (const std::exception& error) {
        write_log(KS_LOG_WARNING, fmt::format("Ids that start with {} are left in the store: {}",
                                              m_id_prefix, error.what()));
    }
}

std::string Trial::new_id() {
    return fmt::format("{}{:012x}", m_id_prefix, m_random.next() >> 16U);
}

std::string Trial::own(const std::string& name) const {
    return m_name_prefix + name;
}

bool Trial::is_own(const std::optional<std::string>& text) const {
    return text && (text->starts_with(m_id_prefix) || text->starts_with(m_name_prefix));
}

bool Trial::is_confined(const Filter& filter) const {
    return is_own(filter.id) || is_own(filter.game) || is_own(filter.variant) || is_own(filter.ai);
}

StoreConnection& Trial::connection() {
    return m_connections
        .try_emplace(m_current, m_subject.store, m_subject.folder, m_subject.options)
        .first->second;
}

void Trial::fail(const std::string& fault) const {
    throw Error(fmt::format("{}\n{}\nThe last change before it: {}", fault, m_step, m_last_change));
}

template <class Call> auto Trial::step(const std::string& call_text, Call call) {
    m_step = fmt::format("Check \"{}\" with seed {}, step {}, on connection {}: {}", m_check_name,
                         m_context.seed, ++m_steps, m_current + 1, call_text);
    if (m_context.on_step) {
        m_context.on_step(m_step);
    }
    try {
        return call(connection());
    } catch (const Error& error) {
        fail(fmt::format("The store {} with status {}: {}",
                         m_connections.contains(m_current) ? "failed" : "did not open",
                         error.status(), error.what()));
    }
}

template <class Item>
void Trial::compare(const std::vector<Item>& given, const std::vector<Item>& expected) const {
    const auto [is, should_be] = std::ranges::mismatch(given, expected);
    if (is != given.end() || should_be != expected.end()) {
        fail(fmt::format("The store gave {} items where {} are right. Item {} differs.\n"
                         "  It is:        {}\n  It should be: {}",
                         given.size(), expected.size(), is - given.begin() + 1,
                         is != given.end() ? describe(*is) : "missing",
                         should_be != expected.end() ? describe(*should_be) : "absent"));
    }
}

void Trial::close_connections() {
    m_connections.clear();
    m_last_change += ", and then every connection was closed";
}

void Trial::append(const Result& result) {
    const auto known = std::ranges::find(m_results, result.id, &Result::id);
    ks_append_answer expected = KS_APPEND_STORED;
    if (known == m_results.end()) {
        m_results.push_back(result);
    } else {
        expected = known->record == result.record ? KS_APPEND_KNOWN : KS_APPEND_CONFLICT;
    }
    m_written_ids.insert(result.id);
    const std::string call = fmt::format("append({})", describe(result));
    const auto answer = step(call, [&](StoreConnection& store) { return store.append(result); });
    if (answer != expected) {
        fail(fmt::format("The store answered {} instead of {}.", describe_answer(answer),
                         describe_answer(expected)));
    }
    m_last_change = call;
}

void Trial::remove(const std::string& id) {
    std::erase_if(m_results, [&](const Result& result) { return result.id == id; });
    std::erase_if(m_attachments, [&](const Attachment& item) { return item.id == id; });
    const std::string call = fmt::format("remove({})", describe(id));
    step(call, [&](StoreConnection& store) { store.remove(id); });
    m_last_change = call;
}

void Trial::attach(const Attachment& attachment) {
    std::erase_if(m_attachments, [&](const Attachment& item) {
        return item.id == attachment.id && item.kind == attachment.kind;
    });
    m_attachments.push_back(attachment);
    m_written_ids.insert(attachment.id);
    const std::string call = fmt::format("attach({})", describe(attachment));
    step(call, [&](StoreConnection& store) { store.attach(attachment); });
    m_last_change = call;
}

void Trial::detach(const std::string& id, const std::string& kind) {
    std::erase_if(m_attachments,
                  [&](const Attachment& item) { return item.id == id && item.kind == kind; });
    const std::string call = fmt::format("detach({}, {})", describe(id), describe(kind));
    step(call, [&](StoreConnection& store) { store.detach(id, kind); });
    m_last_change = call;
}

void Trial::check_list(const Filter& filter, Page page) {
    if (!is_confined(filter)) {
        page = {};
    }
    auto given = step(fmt::format("list({}, {})", describe(filter), describe(page)),
                      [&](StoreConnection& store) { return store.list(filter, page); });
    if (!is_confined(filter)) {
        std::erase_if(given, [this](const Result& result) { return !is_own(result.id); });
    }
    compare(given, list_results(m_results, filter, page));
}

void Trial::check_totals(const Filter& filter, Grouping grouping) {
    if (!is_confined(filter)) {
        grouping |= KS_GROUP_GAME;
    }
    auto given = step(fmt::format("totals({}, {})", describe(filter), describe_grouping(grouping)),
                      [&](StoreConnection& store) { return store.totals(filter, grouping); });
    if (!is_confined(filter)) {
        std::erase_if(given, [this](const Total& total) { return !is_own(total.game); });
    }
    compare(given, total_results(m_results, filter, grouping));
}

void Trial::check_attachments(const AttachmentQuery& query) {
    compare(step(fmt::format("attachments({})", describe(query)),
                 [&](StoreConnection& store) { return store.attachments(query); }),
            list_attachments(m_attachments, query));
}

void Trial::check_everything() {
    for (const std::string& id : m_written_ids) {
        check_list({.id = id});
        check_attachments({.id = id});
    }
    check_totals({}, KS_GROUP_GAME);
}

} // namespace kansosen::store_suite
