#include "stats_server/routes.hpp"

#include "stats_server/totals_page.hpp"

#include "core/base/identity.hpp"
#include "core/base/logging.hpp"
#include "core/base/unicode.hpp"
#include "core/record/json_document.hpp"
#include "core/sharing/shared_result.hpp"
#include "core/sharing/shared_totals.hpp"

namespace kansosen::server {
namespace {

using Handling = httplib::Server::HandlerResponse;

constexpr std::string_view one_result = "/v1/results/";

void answer(httplib::Response& response, int status, const std::string& json) {
    response.status = status;
    response.set_content(json + "\n", "application/json");
    if (status == 429 || status == 503) {
        response.set_header("Retry-After", status == 429 ? "1" : "5");
    }
}

void refuse(httplib::Response& response, int status, const Text& cause) {
    answer(response, status, json_text({{"error", cause.english()}}));
}

void refuse_as_too_large(httplib::Response& response) {
    refuse(response, 413, Text("A body may have up to {1} KB", max_shared_result_bytes / 1024));
}

// Only the last entry is the proxy's own. A client can write the others.
std::string forwarded_address(const httplib::Request& request) {
    std::string list = request.remote_addr;
    for (auto [header, end] = request.headers.equal_range("X-Forwarded-For"); header != end;
         ++header) {
        list = header->second;
    }
    return std::string(trimmed(split(list, ',').back()));
}

std::optional<std::string> method_for(const std::string& path) {
    if (path == "/v1/results") {
        return "POST";
    }
    if (path.starts_with(one_result) && is_uuid(path.substr(one_result.size()))) {
        return "DELETE";
    }
    return path == "/" || path == "/v1/totals" || path == "/healthz" ? std::optional("GET")
                                                                     : std::nullopt;
}

} // namespace

Routes::Routes(httplib::Server& server, const Registry& plugins, const KnownAis& known,
               StorePool& stores, const ServerSettings& settings)
    : m_plugins(plugins), m_known(known), m_stores(stores), m_limiter(settings.rate_limit),
      m_is_behind_proxy(settings.is_behind_proxy) {
    server.set_default_headers(
        {{"X-Content-Type-Options", "nosniff"},
         {"Cache-Control", "no-store"},
         {"Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'"}});
    server.set_pre_routing_handler([this](const Request& request, Response& response) {
        return refuse_unread(request, response) ? Handling::Handled : Handling::Unhandled;
    });
    server.Post("/v1/results",
                [this](const Request&, Response& response, const httplib::ContentReader& reader) {
                    post_result(response, reader);
                });
    server.Get("/v1/totals", [this](const Request& request, Response& response) {
        get_totals(request, response);
    });
    server.Delete("/v1/results/(.+)", [this](const Request& request, Response& response) {
        delete_result(ascii_lower(request.path.substr(one_result.size())), response);
    });
    server.Get("/healthz", [this](const Request&, Response& response) { get_health(response); });
    server.Get("/", [this](const Request&, Response& response) {
        with_store(response, [&](Results& store) {
            response.set_content(totals_page(m_plugins, m_known, store),
                                 "text/html; charset=utf-8");
        });
    });
    server.set_error_handler([](const Request&, Response& response) {
        if (response.body.empty()) {
            refuse(response, response.status,
                   "The request is not valid HTTP, or is too large or too slow");
        }
    });
    server.set_exception_handler(
        [](const Request&, Response& response, const std::exception_ptr& thrown) {
            try {
                std::rethrow_exception(thrown);
            } catch (const std::exception& failure) {
                write_log(KS_LOG_ERROR, excerpt(failure.what(), 500));
            }
            refuse(response, 503, "The server failed. Try again later");
        });
    // No address is logged: players are told that nothing identifies them.
    server.set_logger([](const Request& request, const Response& response) {
        const bool is_refusal = response.status >= 400 && request.method == "POST" &&
                                response.status != 429 && response.status != 503;
        write_log(is_refusal ? KS_LOG_INFO : KS_LOG_DEBUG,
                  excerpt(request.method + " " +
                          (request.path.starts_with(one_result) ? std::string(one_result)
                                                                : request.path)) +
                      " " + std::to_string(response.status) +
                      (is_refusal ? " " + excerpt(response.body, 300) : ""));
    });
}

// What can be told from the headers alone.
bool Routes::refuse_unread(const Request& request, Response& response) {
    const std::optional<std::string> method = method_for(request.path);
    const std::string length = request.get_header_value("Content-Length");
    const std::string encoding = request.get_header_value("Content-Encoding");
    const bool is_chunked = request.has_header("Transfer-Encoding");
    if (!m_limiter.admits(m_is_behind_proxy ? forwarded_address(request) : request.remote_addr)) {
        refuse(response, 429, "Too many requests from this address. Try again later");
    } else if (!method) {
        refuse(response, 404, "There is no such route");
    } else if ((request.method == "HEAD" ? "GET" : request.method) != *method) {
        response.set_header("Allow", *method);
        refuse(response, 405, Text("This route takes {1}", *method));
    } else if (length.find_first_not_of("0123456789") != std::string::npos ||
               (is_chunked && !length.empty()) ||
               (*method != "POST" &&
                (is_chunked || length.find_first_not_of('0') != std::string::npos))) {
        refuse(response, 400, "The request's length is wrong");
    } else if (*method == "POST" && length.empty() && !is_chunked) {
        refuse(response, 411, "The request needs a Content-Length");
    } else if (length.size() > 9 ||
               (!length.empty() && std::stoul(length) > max_shared_result_bytes)) {
        refuse_as_too_large(response);
    } else if ((!encoding.empty() && encoding != "identity") || request.is_multipart_form_data()) {
        refuse(response, 415, "The body must be JSON, and not compressed");
    } else {
        return false;
    }
    return true;
}

void Routes::post_result(Response& response, const httplib::ContentReader& reader) {
    std::string body;
    const bool is_whole = reader([&](const char* data, std::size_t length) {
        return body.append(data, length).size() <= max_shared_result_bytes;
    });
    if (body.size() > max_shared_result_bytes) {
        return refuse_as_too_large(response);
    }
    if (!is_whole) {
        return refuse(response, 503, "The body did not arrive in time. Try again");
    }
    Result result;
    int refusal = 400;
    try {
        const SharedResult shared = SharedResult::parse(body);
        refusal = 422;
        result = shared.verified(m_plugins, now_ms());
    } catch (const Error& failure) {
        if (failure.status() != KS_INVALID && failure.status() != KS_UNSUPPORTED) {
            throw;
        }
        return refuse(response, refusal, failure.cause());
    }
    with_store(response, [&](Results& store) {
        const ks_append_answer outcome = m_games.add(store, result);
        if (outcome == KS_APPEND_CONFLICT) {
            return refuse(response, 409, "Another game has this id");
        }
        answer(response, outcome == KS_APPEND_STORED ? 201 : 200,
               json_text({{"id", result.id},
                          {"result", result.verdict == KS_WIN    ? "win"
                                     : result.verdict == KS_DRAW ? "draw"
                                                                 : "loss"}}));
    });
}

// The id is the only proof needed: it is random, and the server never shows it.
void Routes::delete_result(const std::string& id, Response& response) {
    with_store(response, [&](Results& store) {
        const bool was_there = m_games.remove(store, {.id = id}) > 0;
        answer(response, 200, json_text({{"id", id}, {"removed", was_there}}));
    });
}

// A store on a full disk can still be read, so this writes about as much as a long game takes.
void Routes::get_health(Response& response) {
    constexpr std::size_t trial_bytes = 8192;
    with_store(response, [&](Results& store) {
        store.attach({.id = uuid_from("health"),
                      .kind = "health",
                      .order = now_ms(),
                      .data = new_uuid().append(trial_bytes, ' ')});
        answer(response, 200, json_text({{"status", "ok"}}));
    });
}

void Routes::get_totals(const Request& request, Response& response) {
    const std::string game = request.get_param_value("game");
    if (game.empty()) {
        return refuse(response, 400, "Name a game, as in /v1/totals?game=ID");
    }
    if (!m_plugins.find_game(game)) {
        return refuse(response, 404, Text("There is no game \"{1}\"", excerpt(game)));
    }
    with_store(response, [&](Results& store) {
        answer(response, 200, SharedTotals::of(store, game, m_known).json());
    });
}

void Routes::with_store(Response& response, const std::function<void(Results&)>& work) {
    try {
        work(*m_stores.borrow());
        if (m_is_store_down.exchange(false)) {
            write_log(KS_LOG_INFO, "The store answers again");
        }
    } catch (const Error& failure) {
        // The cause may name hosts and users, so only the log has it.
        write_log(m_is_store_down.exchange(true) ? KS_LOG_DEBUG : KS_LOG_ERROR, failure.what());
        refuse(response, 503, "The store does not answer. Try again later");
    }
}

} // namespace kansosen::server
