#include "core/record/ai_spec.hpp"

#include "core/base/unicode.hpp"

#include <kansosen/sdk/random.hpp>

namespace kansosen {
namespace {

constexpr std::int64_t max_threads = 256;

std::size_t trailing_backslashes(std::string_view text) {
    return text.size() - (text.find_last_not_of('\\') + 1);
}

// Backslashes are special only before a comma, so Windows paths need no doubling. There each pair
// stands for one, and one left over escapes the comma.
std::vector<std::string> split_at_commas(std::string_view text) {
    std::vector<std::string> parts(1);
    for (const char letter : text) {
        std::string& part = parts.back();
        const std::size_t backslashes = letter == ',' ? trailing_backslashes(part) : 0;
        part.resize(part.size() - (backslashes + 1) / 2);
        if (letter == ',' && backslashes % 2 == 0) {
            parts.emplace_back();
        } else {
            part += letter;
        }
    }
    return parts;
}

std::string join_with_commas(const std::vector<std::string>& parts) {
    std::string text;
    for (const std::string& part : parts) {
        if (!text.empty()) {
            text.append(trailing_backslashes(text), '\\').push_back(',');
        }
        for (const char letter : part) {
            text.append(letter == ',' ? trailing_backslashes(text) + 1 : 0, '\\').push_back(letter);
        }
    }
    return text;
}

// Takes the ".4" off "3.4". Anything else is left to be refused as no whole number.
std::uint32_t take_tenths(std::string_view& level) {
    level = trimmed(level);
    if (level.size() < 3 || level[level.size() - 2] != '.' || level.back() < '0' ||
        level.back() > '9') {
        return 0;
    }
    const auto tenths = static_cast<std::uint32_t>(level.back() - '0');
    level.remove_suffix(2);
    return tenths;
}

void apply_setting(AiSpec& spec, const std::string& key, std::string_view value) {
    const auto limit = [&]<class Number>(Number& field, std::int64_t maximum) {
        try {
            field = static_cast<Number>(parse_integer(excerpt(trimmed(value)), 1, maximum));
        } catch (const Error& failure) {
            throw InvalidInput("Option {1}: {2}", key, failure.cause());
        }
    };
    if (key == "level") {
        spec.tenths = take_tenths(value);
        limit(spec.level, KS_MAX_LEVELS);
    } else if (key == "depth") {
        limit(spec.depth, KS_MAX_PLIES);
    } else if (key == "time-ms") {
        limit(spec.time_ms, INT32_MAX);
    } else if (key == "nodes") {
        limit(spec.nodes, INT64_MAX);
    } else if (key == "threads") {
        limit(spec.threads, max_threads);
    } else {
        spec.options[key] = value;
    }
}

} // namespace

AiSpec AiSpec::parse(std::string_view text) {
    const auto colon = text.find(':');
    AiSpec spec{.id = std::string(trimmed(text.substr(0, colon)))};
    if (colon == std::string_view::npos) {
        return spec;
    }
    for (const std::string_view part : split_at_commas(text.substr(colon + 1))) {
        const auto equals = part.find('=');
        if (equals != std::string_view::npos) {
            apply_setting(spec, std::string(trimmed(part.substr(0, equals))),
                          part.substr(equals + 1));
        } else if (!trimmed(part).empty()) {
            throw InvalidInput("\"{1}\" has no value. Write an AI like alphabeta:level=3",
                               excerpt(part));
        }
    }
    return spec;
}

std::string AiSpec::text() const {
    const std::initializer_list<std::pair<std::string, std::uint64_t>> limits{
        {"depth", depth}, {"time-ms", time_ms}, {"nodes", nodes}, {"threads", threads}};
    std::vector<std::string> parts;
    if (level != 0) {
        parts.push_back("level=" + level_text());
    }
    for (const auto& [key, value] : limits) {
        if (value != 0) {
            parts.push_back(key + "=" + std::to_string(value));
        }
    }
    for (const auto& [key, value] : options) {
        parts.emplace_back(key).append("=").append(value);
    }
    return parts.empty() ? id : id + ":" + join_with_commas(parts);
}

Request AiSpec::request() const {
    return {.level = level, .depth = depth, .time_ms = time_ms, .nodes = nodes, .threads = threads};
}

Request AiSpec::request_for_move(std::uint64_t draw) const {
    Request result = request();
    result.level += Random(draw).below(10) < tenths ? 1 : 0;
    return result;
}

std::string AiSpec::level_text() const {
    return std::to_string(level) + (tenths != 0 ? "." + std::to_string(tenths) : "");
}

bool AiSpec::goes_by_level() const {
    return level != 0 && !request().has_limit() && options.empty();
}

std::uint32_t AiSpec::rated_level() const {
    return goes_by_level() && tenths == 0 ? level : 0;
}

AiSpec AiSpec::for_play(const Strategy& strategy, const Game& game) const {
    AiSpec spec = *this;
    if (level == 0 && !request().has_limit()) {
        spec.level = strategy.default_level(game);
    }
    return spec;
}

} // namespace kansosen
