// Builds the ABI table of a C++ store.
#pragma once

#include "option_table.hpp"
#include "store_conversions.hpp"

namespace kansosen::detail {

template <class S> class StoreExport {
public:
    static const ks_store* table() {
        static const StoreExport only;
        return &only.m_table;
    }

private:
    template <class Item> using Visit = void (*)(void*, const Item*);

    StoreExport() {
        m_table.id = m_info.id;
        m_table.name = m_info.name;
        m_table.summary = m_info.summary;
        m_options.add_to(m_table);
        m_table.open = &open;
        m_table.close = [](ks_connection* connection) { delete &self(connection); };
        add_results();
        add_attachments();
    }

    static S& self(ks_connection* connection) { return *reinterpret_cast<S*>(connection); }

    template <class Items, class Item>
    static void visit_all(const Items& items, Visit<Item> visit, void* context) {
        for (const auto& item : items) {
            const Item converted = to_abi(item);
            visit(context, &converted);
        }
    }

    static ks_status open(const ks_store* store, const ks_store_setup* given,
                          ks_connection** connection, const ks_sink* message) {
        return guarded(message, [&] {
            StoreSetup setup{.data_folder = given->data_folder,
                             .settings = read_settings(*store, *given->settings),
                             .recover = (given->flags & KS_OPEN_RECOVER) != 0};
            auto opened = std::make_unique<S>(setup);
            write(message, setup.notice);
            *connection = reinterpret_cast<ks_connection*>(opened.release());
        });
    }

    void add_results() {
        m_table.append = [](ks_connection* connection, const ks_result* result,
                            ks_append_answer* answer, const ks_sink* error) {
            return guarded(error, [&] { *answer = self(connection).append(from_abi(*result)); });
        };
        m_table.list = [](ks_connection* connection, const ks_filter* filter, const ks_page* page,
                          Visit<ks_result> visit, void* context, const ks_sink* error) {
            return guarded(error, [&] {
                visit_all(self(connection).list(from_abi(*filter), *page), visit, context);
            });
        };
        m_table.totals = [](ks_connection* connection, const ks_filter* filter, Grouping grouping,
                            Visit<ks_total> visit, void* context, const ks_sink* error) {
            return guarded(error, [&] {
                visit_all(self(connection).totals(from_abi(*filter), grouping), visit, context);
            });
        };
        m_table.remove = [](ks_connection* connection, const char* id, const ks_sink* error) {
            return guarded(error, [&] { self(connection).remove(id); });
        };
    }

    void add_attachments() {
        m_table.attach = [](ks_connection* connection, const ks_attachment* attachment,
                            const ks_sink* error) {
            return guarded(error, [&] { self(connection).attach(from_abi(*attachment)); });
        };
        m_table.attachments = [](ks_connection* connection, const ks_attachment_query* query,
                                 Visit<ks_attachment> visit, void* context, const ks_sink* error) {
            return guarded(error, [&] {
                visit_all(self(connection).attachments(from_abi(*query)), visit, context);
            });
        };
        m_table.detach = [](ks_connection* connection, const char* id, const char* kind,
                            const ks_sink* error) {
            return guarded(error, [&] { self(connection).detach(id, kind); });
        };
    }

    StoreInfo m_info = S::info();
    OptionTable m_options{m_info.options};
    ks_store m_table = make_sized<ks_store>();
};

} // namespace kansosen::detail
