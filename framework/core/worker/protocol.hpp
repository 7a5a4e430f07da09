// What a host and kansosen-worker say to each other. Both ends come from one build.
#pragma once

#include "core/plugins/library_description.hpp"

#include <kansosen/sdk/strategy.hpp>

#include <cstring>

namespace kansosen {

// Each is followed by the values in brackets.
enum class MessageKind : std::uint8_t {
    // From the host. Every one but `stop` is answered, last, with `ended`.
    probe,  // (Path, language)
    search, // (SearchOrder)
    stop,
    plan,  // (CheckOrder)
    check, // (CheckOrder)
    // From the worker.
    ready,
    log,         // (ks_log_level, text)
    description, // (LibraryDescription)
    report,      // (Report)
    checks,      // (CheckPlan)
    step,        // (text)
    ended        // (the error, empty after success)
};

struct LibraryAddress {
    Path path{};    // As the host knows it.
    Path edition{}; // What to load.
};

struct SearchOrder {
    std::string language{};
    LibraryAddress game_library{};
    std::string game{};
    LibraryAddress strategy_library{};
    std::string strategy{};
    OptionValues options{};
    std::string position{};
    Request request{};
    bool is_fresh = false;
};

// Each overload lists a type's fields once, for both writing and reading.
inline auto fields_of(LibraryAddress& it) {
    return std::tie(it.path, it.edition);
}
inline auto fields_of(SearchOrder& it) {
    return std::tie(it.language, it.game_library, it.game, it.strategy_library, it.strategy,
                    it.options, it.position, it.request, it.is_fresh);
}
inline auto fields_of(Request& it) {
    auto& [goal, level, exact, depth, time_ms, nodes, seed, threads, moves, start, history] = it;
    return std::tie(goal, level, exact, depth, time_ms, nodes, seed, threads, moves, start,
                    history);
}
inline auto fields_of(MoveValue& it) {
    auto& [move, unit, bound, proof, verdict, outright, depth, value, expected, scores, line,
           distance] = it;
    return std::tie(move, unit, bound, proof, verdict, outright, depth, value, expected, scores,
                    line, distance);
}
inline auto fields_of(Report& it) {
    auto& [values, nodes, certainty] = it;
    return std::tie(values, nodes, certainty);
}
inline auto fields_of(PluginDescription& it) {
    return std::tie(it.kind, it.id, it.name);
}
inline auto fields_of(LibraryDescription& it) {
    return std::tie(it.name, it.version, it.author, it.plugins);
}

// Thrown for bytes that are no message, which a plugin can cause by spoiling the worker's memory.
class GarbledMessage : public Error {
public:
    GarbledMessage() : Error("The worker's answer makes no sense") {}
};

class Message {
public:
    template <class... Values> explicit Message(MessageKind kind, Values... values) : m_kind(kind) {
        (put(values), ...);
    }

    static Message from_bytes(MessageKind kind, std::string bytes) {
        Message message(kind);
        message.m_bytes = std::move(bytes);
        return message;
    }

    [[nodiscard]] MessageKind kind() const { return m_kind; }
    [[nodiscard]] const std::string& bytes() const { return m_bytes; }

    // The next value. Throws GarbledMessage.
    template <class Value> Value take() {
        Value value{};
        get(value);
        return value;
    }

private:
    template <class Value> void put(Value& value) {
        if constexpr (std::is_scalar_v<Value>) {
            m_bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        } else {
            std::apply([this](auto&... fields) { (this->put(fields), ...); }, fields_of(value));
        }
    }

    template <class Value> void get(Value& value) {
        if constexpr (std::is_scalar_v<Value>) {
            std::memcpy(&value, next_bytes(sizeof value).data(), sizeof value);
        } else {
            std::apply([this](auto&... fields) { (this->get(fields), ...); }, fields_of(value));
        }
    }

    void put_count(std::size_t count) { put(count); }

    void get(bool& flag) { flag = next_bytes(1).front() != 0; }

    void get(PluginKind& kind) {
        kind = static_cast<PluginKind>(std::clamp(take<int>(), 0, int(PluginKind::store)));
    }

    void put(std::string& text) {
        put_count(text.size());
        m_bytes += text;
    }
    void get(std::string& text) { text = next_bytes(take<std::size_t>()); }

    void put(Path& path) {
        std::string text = to_utf8(path);
        put(text);
    }
    void get(Path& path) { path = path_from_utf8(take<std::string>()); }

    void put(std::optional<Scores>& scores) {
        put_count(scores ? 1 : 0);
        if (scores) {
            put((*scores)[0]);
            put((*scores)[1]);
        }
    }
    void get(std::optional<Scores>& scores) {
        if (take<std::size_t>() != 0) {
            scores = Scores{take<std::int64_t>(), take<std::int64_t>()};
        }
    }

    template <class Item> void put(std::vector<Item>& items) {
        put_count(items.size());
        for (Item& item : items) {
            put(item);
        }
    }
    template <class Item> void get(std::vector<Item>& items) {
        for (auto left = take<std::size_t>(); left > 0; --left) {
            items.push_back(take<Item>());
        }
    }

    void put(OptionValues& values) {
        put_count(values.size());
        for (auto& [key, value] : values) {
            std::string name = key;
            put(name);
            put(value);
        }
    }
    void get(OptionValues& values) {
        for (auto left = take<std::size_t>(); left > 0; --left) {
            get(values[take<std::string>()]);
        }
    }

    std::string_view next_bytes(std::size_t count) {
        if (count > m_bytes.size() - m_read) {
            throw GarbledMessage();
        }
        return std::string_view(m_bytes).substr(std::exchange(m_read, m_read + count), count);
    }

    MessageKind m_kind;
    std::string m_bytes;
    std::size_t m_read = 0;
};

} // namespace kansosen
