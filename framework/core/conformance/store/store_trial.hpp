// One run of a check. It makes each change both in the store and in a model, and throws when the
// store's answer to a query is not the model's.
#pragma once

#include "core/conformance/check.hpp"
#include "core/plugins/store.hpp"

#include <kansosen/sdk/random.hpp>

#include <set>

namespace kansosen::store_suite {

struct Subject {
    Store store;
    Path folder;
    OptionValues options;
};

class Trial {
public:
    Trial(Subject subject, std::string check_name, CheckContext context);
    Trial(const Trial&) = delete;
    Trial& operator=(const Trial&) = delete;
    ~Trial(); // Removes what was written.

    // Ids and names start with a part that is new in each run, whatever the seed, so that runs can
    // share a store with each other and with real data.
    std::string new_id();
    [[nodiscard]] std::string own(const std::string& name) const;

    Random& random() { return m_random; }
    [[nodiscard]] const std::vector<Result>& results() const { return m_results; }

    // Later calls go through this connection, which opens on first use. The first is 0.
    void use_connection(std::size_t number) { m_current = number; }
    void close_connections();

    void append(const Result& result);
    void remove(const std::string& id);
    void attach(const Attachment& attachment);
    void detach(const std::string& id, const std::string& kind);

    // Unless a filter names something of this trial's, other data is dropped from the answer. That
    // cannot be done to a page or a sum, so the page is then ignored, and totals go by game too.
    void check_list(const Filter& filter, Page page = {});
    void check_totals(const Filter& filter, Grouping grouping);

    // The query names an id or a kind of this trial's.
    void check_attachments(const AttachmentQuery& query);

    // Each result and attachment that was written is there, or gone, as it should be.
    void check_everything();

private:
    template <class Call> auto step(const std::string& call_text, Call call);
    template <class Item>
    void compare(const std::vector<Item>& given, const std::vector<Item>& expected) const;
    [[noreturn]] void fail(const std::string& fault) const;

    StoreConnection& connection();
    [[nodiscard]] bool is_own(const std::optional<std::string>& text) const;
    [[nodiscard]] bool is_confined(const Filter& filter) const;

    Subject m_subject;
    std::string m_check_name;
    CheckContext m_context;
    Random m_random;
    std::string m_id_prefix;
    std::string m_name_prefix;

    std::map<std::size_t, StoreConnection> m_connections;
    std::size_t m_current = 0;
    int m_steps = 0;
    std::string m_step;
    std::string m_last_change = "none";

    std::set<std::string> m_written_ids;
    std::vector<Result> m_results;
    std::vector<Attachment> m_attachments;
};

} // namespace kansosen::store_suite
