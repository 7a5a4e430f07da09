#include "plugins/stores/broken_store.hpp"

#include "core/base/unicode.hpp"

#include <kansosen/kansosen.hpp>

namespace kansosen::test {
namespace {

struct Contents {
    std::vector<Result> results;
    std::vector<Attachment> attachments;
};

class BrokenStore {
public:
    static StoreInfo info() {
        return {.id = "broken",
                .name = "Broken",
                .options = {{.key = "flaw", .label = "Flaw", .type = KS_OPTION_TEXT}}};
    }

    explicit BrokenStore(StoreSetup& setup)
        : m_flaw(setup.settings.text("flaw")), m_shared(shared(setup.data_folder)),
          m_copy(m_shared),
          m_data(has("saves on closing") || has("never saves") ? m_copy : m_shared) {
        if (has("cannot open")) {
            throw Error(Text("The server is down"), KS_UNAVAILABLE);
        }
    }

    ~BrokenStore() {
        if (has("saves on closing")) {
            std::swap(m_shared, m_copy);
        }
    }

    ks_append_answer append(Result result) {
        if (has("drops emoji")) {
            std::erase(result.record, '\xf0');
        } else if (has("cuts long records")) {
            result.record = result.record.substr(0, 65535);
        } else if (has("drops unknown help")) {
            result.help &= 0xffffU;
        }
        const auto known = std::ranges::find(m_data.results, result.id, &Result::id);
        if (known == m_data.results.end()) {
            m_data.results.push_back(result);
            return KS_APPEND_STORED;
        }
        const bool same = known->record == result.record || has("sees no conflicts");
        if (has("overwrites")) {
            *known = result;
        }
        return same ? KS_APPEND_KNOWN : KS_APPEND_CONFLICT;
    }

    std::vector<Result> list(const Filter& filter, Page page) {
        page.offset = has("ignores offsets") ? 0 : page.offset;
        auto found = list_results(m_data.results, misread(filter), page);
        if (has("sorts ties upwards")) {
            std::ranges::sort(found, [](const Result& left, const Result& right) {
                return std::tie(right.finished_at, left.id) < std::tie(left.finished_at, right.id);
            });
        }
        return found;
    }

    std::vector<Total> totals(const Filter& filter, Grouping grouping) {
        grouping &= has("ignores days") ? ~Grouping{KS_GROUP_DAY} : grouping;
        auto found = total_results(m_data.results, misread(filter), grouping);
        if (has("gives empty groups") && found.empty()) {
            found.emplace_back();
        }
        return found;
    }

    void remove(const std::string& id) {
        std::erase_if(m_data.results, [&](const Result& result) { return result.id == id; });
        if (!has("leaves attachments")) {
            std::erase_if(m_data.attachments,
                          [&](const Attachment& item) { return item.id == id; });
        }
    }

    void attach(Attachment attachment) {
        if (has("stops at NUL")) {
            attachment.data = attachment.data.substr(0, attachment.data.find('\0'));
        }
        if (!has("never replaces")) {
            erase(attachment.id, attachment.kind);
        }
        m_data.attachments.push_back(attachment);
    }

    std::vector<Attachment> attachments(AttachmentQuery query) {
        query.descending = query.descending && !has("never descends");
        query.max_order -= has("leaves out max_order") && query.max_order == 10 ? 1 : 0;
        return list_attachments(m_data.attachments, query);
    }

    void detach(const std::string& id, const std::string& kind) {
        if (!has("never detaches")) {
            erase(id, kind);
        }
    }

private:
    static Contents& shared(const std::string& folder) {
        static std::map<std::string, Contents> all;
        return all[folder];
    }

    [[nodiscard]] bool has(std::string_view flaw) const { return m_flaw == flaw; }

    [[nodiscard]] Filter misread(Filter filter) const {
        if (has("folds case") && filter.ai) {
            filter.ai = ascii_lower(*filter.ai);
        } else if (has("trims spaces") && filter.variant) {
            filter.variant = std::string(trimmed(*filter.variant));
        } else if (has("takes empty for any") && filter.variant == "") {
            filter.variant.reset();
        } else if (has("includes until") && filter.until > 0) {
            ++filter.until;
        }
        return filter;
    }

    void erase(const std::string& id, const std::string& kind) {
        std::erase_if(m_data.attachments,
                      [&](const Attachment& item) { return item.id == id && item.kind == kind; });
    }

    std::string m_flaw;
    Contents& m_shared;
    Contents m_copy;
    Contents& m_data;
};

} // namespace

Store broken_store() {
    static const detail::LibraryExport library({.name = "Broken"}, store<BrokenStore>());
    return {Library::adopt(library.table()), *store<BrokenStore>()};
}

} // namespace kansosen::test
