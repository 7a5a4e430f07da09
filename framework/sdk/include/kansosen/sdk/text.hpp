// Text for people. Write it in English; the SDK translates it when the host asks.
#pragma once

#include <algorithm>
#include <concepts>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace kansosen {

struct Phrase {
    const char* english;
    const char* translated;
};

struct Translation {
    std::string_view language; // "ja" also serves "ja-JP".
    std::vector<Phrase> phrases;
};

namespace detail {

// One for each library, because plugins hide their symbols.
inline std::vector<Translation>& translations() {
    static std::vector<Translation> all;
    return all;
}

// "zh-Hant-TW" gives "zh-Hant", which gives "zh", which gives nothing.
inline std::string_view broader_language(std::string_view tag) {
    const auto dash = tag.rfind('-');
    return tag.substr(0, dash == std::string_view::npos ? 0 : dash);
}

inline const char* translate(std::string_view english, std::string_view language) {
    for (std::string_view tag = language; !tag.empty(); tag = broader_language(tag)) {
        for (const Translation& translation : translations()) {
            if (translation.language != tag) {
                continue;
            }
            for (const Phrase& phrase : translation.phrases) {
                if (phrase.english == english) {
                    return phrase.translated;
                }
            }
        }
    }
    return nullptr;
}

} // namespace detail

// Marks a literal for xgettext where no call such as Text(...) does, and changes nothing.
constexpr const char* translatable(const char* english) {
    return english;
}

// A string literal is translated, while a std::string or a number stands as it is. In a literal,
// {1} to {9} stand for further texts: Text("{1}, black disc", square_name).
class Text {
public:
    Text() = default;

    template <class... Arguments>
    Text(const char* english, Arguments&&... arguments)
        : m_pattern(english), m_arguments{Text(std::forward<Arguments>(arguments))...},
          m_translatable(true) {}

    Text(std::string verbatim) : m_pattern(std::move(verbatim)) {}
    Text(std::string_view verbatim) : m_pattern(verbatim) {}
    Text(char verbatim) : m_pattern(1, verbatim) {}

    template <std::integral Number> Text(Number number) : m_pattern(std::to_string(number)) {}

    [[nodiscard]] bool empty() const { return m_pattern.empty(); }

    [[nodiscard]] std::string english() const { return in("en"); }

    [[nodiscard]] std::string in(std::string_view language) const {
        const char* translated = m_translatable ? detail::translate(m_pattern, language) : nullptr;
        const std::string_view pattern =
            translated != nullptr ? std::string_view(translated) : std::string_view(m_pattern);
        if (m_arguments.empty()) {
            return std::string(pattern);
        }
        std::string result;
        for (std::size_t i = 0; i < pattern.size(); ++i) {
            if (const Text* argument = argument_at(pattern.substr(i))) {
                result += argument->in(language);
                i += 2;
            } else {
                result += pattern[i];
            }
        }
        return result;
    }

private:
    [[nodiscard]] const Text* argument_at(std::string_view rest) const {
        if (rest.size() < 3 || rest[0] != '{' || rest[1] < '1' || rest[1] > '9' || rest[2] != '}') {
            return nullptr;
        }
        const auto index = static_cast<std::size_t>(rest[1] - '1');
        return index < m_arguments.size() ? &m_arguments[index] : nullptr;
    }

    std::string m_pattern;
    std::vector<Text> m_arguments;
    bool m_translatable = false;
};

// The runs of characters between ASCII white space. They point into `text`.
inline std::vector<std::string_view> split_words(std::string_view text) {
    constexpr std::string_view space = " \t\r\n\f\v";
    std::vector<std::string_view> words;
    for (auto start = text.find_first_not_of(space); start != std::string_view::npos;) {
        const auto end = std::min(text.find_first_of(space, start), text.size());
        words.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(space, end);
    }
    return words;
}

} // namespace kansosen
