// What both sides of the C boundary need: sized structs, sinks, and exceptions as status codes.
#pragma once

#include "../error.hpp"
#include "../log.hpp"

#include <cstring>
#include <optional>

namespace kansosen::detail {

template <class Struct> Struct make_sized() {
    Struct result{};
    result.size = sizeof(Struct);
    return result;
}

// A copy in which the fields that its writer did not know are zero.
template <class Struct> Struct read_sized(const Struct& source) {
    Struct result{};
    std::memcpy(&result, &source, std::min<std::size_t>(source.size, sizeof(Struct)));
    return result;
}

inline std::string text_or_empty(const char* text) {
    return text != nullptr ? text : "";
}

inline std::optional<std::string> optional_text(const char* text) {
    return text != nullptr ? std::optional<std::string>(text) : std::nullopt;
}

inline const char* text_or_null(const std::optional<std::string>& text) {
    return text ? text->c_str() : nullptr;
}

template <class Items> std::uint32_t count_of(const Items& items) {
    return static_cast<std::uint32_t>(items.size());
}

template <class Item> std::vector<const Item*> pointers_to(const std::vector<Item>& items) {
    std::vector<const Item*> pointers;
    pointers.reserve(items.size());
    for (const Item& item : items) {
        pointers.push_back(&item);
    }
    return pointers;
}

inline void write(const ks_sink* sink, const Text& text) {
    const std::string written = text.in(sink->language);
    sink->write(sink->context, written.data(), written.size());
}

// Call inside a catch block. Without a sink the cause goes to the log.
inline ks_status report_exception(const ks_sink* error) noexcept {
    const auto say = [error](const char* cause) {
        error != nullptr ? ks_write(error, cause) : log(KS_LOG_ERROR, cause);
    };
    try {
        try {
            throw;
        } catch (const Error& failure) {
            say(failure.cause().in(error != nullptr ? error->language : "en").c_str());
            return failure.status();
        }
    } catch (const std::exception& failure) {
        say(failure.what());
    } catch (...) {
        say(translatable("An exception of unknown type was thrown"));
    }
    return KS_FAILED;
}

template <class Work> ks_status guarded(const ks_sink* error, Work&& work) noexcept {
    try {
        work();
        return KS_OK;
    } catch (...) {
        return report_exception(error);
    }
}

template <class Value, class Work> Value guarded_value(Value on_failure, Work&& work) noexcept {
    try {
        return work();
    } catch (...) {
        report_exception(nullptr);
        return on_failure;
    }
}

// Collects what the other side writes to a sink, up to `limit` bytes.
class TextBuffer {
public:
    explicit TextBuffer(std::string language = "en", std::size_t limit = KS_MAX_TEXT)
        : m_language(std::move(language)),
          m_limit(limit), m_sink{m_language.c_str(), this, &append} {}
    TextBuffer(const TextBuffer&) = delete;
    TextBuffer& operator=(const TextBuffer&) = delete;
    ~TextBuffer() = default;

    [[nodiscard]] const ks_sink* sink() const { return &m_sink; }

    [[nodiscard]] const std::string& text() const { return m_text; }
    [[nodiscard]] bool overflowed() const { return m_overflowed; }

    // For an error sink: throws what it holds unless the call succeeded.
    void check(ks_status status) const {
        if (status != KS_OK) {
            throw Error(m_text.empty() ? Text("It failed without saying why") : m_text, status);
        }
    }

private:
    static void append(void* context, const char* data, std::size_t length) noexcept {
        auto& self = *static_cast<TextBuffer*>(context);
        const bool fits = length <= self.m_limit - self.m_text.size();
        if (!fits || guarded(nullptr, [&] { self.m_text.append(data, length); }) != KS_OK) {
            self.m_overflowed = true;
        }
    }

    std::string m_language;
    std::size_t m_limit;
    ks_sink m_sink;
    mutable std::string m_text; // Written through the sink.
    mutable bool m_overflowed = false;
};

} // namespace kansosen::detail
