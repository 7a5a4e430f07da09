// What the server answers. docs/stats-server.md is the reference.
#pragma once

#include "stats_server/rate_limiter.hpp"
#include "stats_server/settings.hpp"
#include "stats_server/store_pool.hpp"

#include "core/plugins/registry.hpp"
#include "core/sharing/shared_games.hpp"

#include <httplib.h>

#include <atomic>

namespace kansosen::server {

class Routes {
public:
    // All of them must outlive the serving.
    Routes(httplib::Server& server, const Registry& plugins, const KnownAis& known,
           StorePool& stores, const ServerSettings& settings);

private:
    using Request = httplib::Request;
    using Response = httplib::Response;

    bool refuse_unread(const Request& request, Response& response);
    void post_result(Response& response, const httplib::ContentReader& reader);
    void delete_result(const std::string& id, Response& response);
    void get_health(Response& response);
    void get_totals(const Request& request, Response& response);

    // Answers 503 if the store fails.
    void with_store(Response& response, const std::function<void(Results&)>& work);

    const Registry& m_plugins;
    const KnownAis& m_known;
    SharedGames m_games{m_known};
    StorePool& m_stores;
    RateLimiter m_limiter;
    bool m_is_behind_proxy;
    std::atomic<bool> m_is_store_down = false;
};

} // namespace kansosen::server
