#include "core/plugins/store.hpp"

#include "core/base/language.hpp"
#include "core/base/unicode.hpp"

#include <kansosen/sdk/detail/store_conversions.hpp>

namespace kansosen {
namespace {

void check_stored_text(const std::string& text, std::size_t max_bytes) {
    if (text.size() > max_bytes || text.find('\0') != std::string::npos || !is_utf8(text)) {
        throw InvalidInput("\"{1}\" cannot be stored: it is not UTF-8 text of at most {2} bytes",
                           excerpt(text), max_bytes);
    }
}

// Gathers what a store visits. Exceptions must not pass through the plugin, so they wait.
template <class Item, class AbiItem> struct Visited {
    std::vector<Item> items;
    std::exception_ptr fault;

    static void visit(void* context, const AbiItem* item) noexcept {
        auto& self = *static_cast<Visited*>(context);
        try {
            self.items.push_back(detail::from_abi(*item));
        } catch (...) {
            self.fault = std::current_exception();
        }
    }

    std::vector<Item> take() {
        if (fault) {
            std::rethrow_exception(fault);
        }
        return std::move(items);
    }
};

} // namespace

StoreConnection::StoreConnection(const Store& store, const Path& data_folder,
                                 const OptionValues& options, std::uint32_t flags)
    : m_table(&store.table()), m_handle(nullptr, m_table->close) {
    const OptionValues values = completed_values(store.options(), options);
    const AbiSettings settings(values);
    const std::string folder = to_utf8(data_folder);
    const ks_store_setup setup{sizeof(ks_store_setup), flags, folder.c_str(), settings.get()};
    const detail::TextBuffer message(language());
    ks_connection* handle = nullptr;
    message.check(m_table->open(m_table, &setup, &handle, message.sink()));
    m_handle.reset(handle);
    m_notice = message.text();
}

template <class Function, class... Arguments>
void StoreConnection::call(Function ks_store::*function, Arguments... arguments) {
    const detail::TextBuffer error(language());
    error.check((m_table->*function)(m_handle.get(), arguments..., error.sink()));
}

ks_append_answer StoreConnection::append(const Result& result) {
    for (const std::string* key :
         {&result.id, &result.game, &result.variant, &result.ai, &result.ai_version}) {
        check_stored_text(*key, KS_MAX_KEY);
    }
    check_stored_text(result.record, KS_MAX_PAYLOAD);
    const ks_result given = detail::to_abi(result);
    ks_append_answer answer = KS_APPEND_STORED;
    call(&ks_store::append, &given, &answer);
    return answer;
}

std::vector<Result> StoreConnection::list(const Filter& filter, Page page) {
    const ks_filter given = detail::to_abi(filter);
    Visited<Result, ks_result> visited;
    call(&ks_store::list, &given, &page, &decltype(visited)::visit, &visited);
    return visited.take();
}

std::vector<Total> StoreConnection::totals(const Filter& filter, Grouping grouping) {
    const ks_filter given = detail::to_abi(filter);
    Visited<Total, ks_total> visited;
    call(&ks_store::totals, &given, grouping, &decltype(visited)::visit, &visited);
    std::sort(visited.items.begin(), visited.items.end());
    return visited.take();
}

void StoreConnection::remove(const std::string& id) {
    check_stored_text(id, KS_MAX_KEY);
    call(&ks_store::remove, id.c_str());
}

void StoreConnection::attach(const Attachment& attachment) {
    check_stored_text(attachment.id, KS_MAX_KEY);
    check_stored_text(attachment.kind, KS_MAX_KEY);
    if (attachment.data.size() > KS_MAX_PAYLOAD) {
        throw InvalidInput("An attachment has more than {1} bytes", KS_MAX_PAYLOAD);
    }
    const ks_attachment given = detail::to_abi(attachment);
    call(&ks_store::attach, &given);
}

std::vector<Attachment> StoreConnection::attachments(const AttachmentQuery& query) {
    const ks_attachment_query given = detail::to_abi(query);
    Visited<Attachment, ks_attachment> visited;
    call(&ks_store::attachments, &given, &decltype(visited)::visit, &visited);
    return visited.take();
}

void StoreConnection::detach(const std::string& id, const std::string& kind) {
    check_stored_text(id, KS_MAX_KEY);
    check_stored_text(kind, KS_MAX_KEY);
    call(&ks_store::detach, id.c_str(), kind.c_str());
}

} // namespace kansosen
