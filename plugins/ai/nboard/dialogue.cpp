#include "nboard/dialogue.hpp"

#include <bit>

namespace kansosen::nboard {
namespace {

constexpr std::size_t max_line_bytes = 64U << 10U;
constexpr std::size_t max_answer_bytes = 16U << 20U;
constexpr std::size_t lines_remembered = 4;
constexpr Duration stop_check_interval(5);

std::optional<std::string> take_line(std::string& text) {
    const std::size_t end = text.find('\n');
    if (end == std::string::npos) {
        return std::nullopt;
    }
    std::string line = text.substr(0, end);
    text.erase(0, end + 1);
    line.erase(line.find_last_not_of(" \t\r") + 1);
    return line;
}

// The bytes in the first character, or 0 if it is a control character or not UTF-8.
std::size_t printable_length(std::string_view text) {
    const auto first = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(first));
    if (length == 0) {
        return first >= ' ' && first != 0x7F ? 1 : 0;
    }
    if (length == 1 || length > 4 || length > text.size()) {
        return 0;
    }
    char32_t code = first & (0x7FU >> length);
    for (const char next : text.substr(1, length - 1)) {
        if ((next & 0xC0) != 0x80) {
            return 0;
        }
        code = code << 6U | (next & 0x3FU);
    }
    constexpr std::array<char32_t, 5> lowest{0, 0, 0xA0, 0x800, 0x10000};
    const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code >= lowest[length] && code <= 0x10FFFF && !is_surrogate ? length : 0;
}

} // namespace

std::string quotable(std::string_view said) {
    constexpr std::size_t max_bytes = 120;
    std::string text;
    while (!said.empty() && text.size() < max_bytes) {
        const std::size_t length = printable_length(said);
        text += length != 0 ? said.substr(0, length) : said.front() == '\t' ? " " : "?";
        said.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return said.empty() ? text : text + "…";
}

void Dialogue::send(const std::string& line) {
    m_bytes_since_command = 0;
    if (!m_process.write(line + '\n')) {
        throw fault("does not read its input");
    }
}

std::optional<std::string> Dialogue::next_line(Clock::time_point deadline, const SearchHost* host) {
    while (true) {
        if (host != nullptr && host->should_stop()) {
            throw Stopped();
        }
        const Duration left = std::chrono::ceil<Duration>(deadline - Clock::now());
        if (left <= Duration::zero()) {
            return std::nullopt;
        }
        if (std::optional<std::string> line = take_line(m_output)) {
            remember(*line);
            return line;
        }
        if (!receive(std::min(left, stop_check_interval))) {
            // It may have written its last words between the two looks.
            if (const auto ending = m_process.ending(); ending && !receive(Duration::zero())) {
                throw fault(*ending);
            }
        }
    }
}

bool Dialogue::receive(Duration wait) {
    if (m_output.size() > max_line_bytes) {
        throw fault(Text("wrote a line of more than {1} bytes", max_line_bytes));
    }
    if (m_bytes_since_command > max_answer_bytes) {
        throw fault(Text("wrote more than {1} MB without an answer", max_answer_bytes >> 20U));
    }
    const std::size_t before = m_output.size() + m_errors.size();
    const bool has_news = m_process.read(m_output, m_errors, wait);
    m_bytes_since_command += m_output.size() + m_errors.size() - before;
    while (const std::optional<std::string> line = take_line(m_errors)) {
        remember(*line);
    }
    m_errors.resize(std::min(m_errors.size(), max_line_bytes));
    return has_news;
}

void Dialogue::remember(std::string_view line) {
    if (!line.empty() && !line.starts_with("pong ")) {
        m_last_lines.emplace_back(line);
    }
    if (m_last_lines.size() > lines_remembered) {
        m_last_lines.pop_front();
    }
}

Error Dialogue::fault(const Text& what) const {
    std::vector<std::string_view> lines(m_last_lines.begin(), m_last_lines.end());
    lines.insert(lines.end(),
                 {std::string_view(m_output).substr(0, m_output.find('\n')), m_errors});
    std::string said;
    for (const std::string_view line : lines) {
        said += line.empty() ? "" : "\n  " + quotable(line);
    }
    return Error(said.empty() ? Text("{1} {2}", m_name, what)
                              : Text("{1} {2}. It last said:{3}", m_name, what, said));
}

Error Dialogue::silence(const std::string& command, Duration waited) const {
    return fault(Text("did not answer \"{1}\" within {2} s", command,
                      std::chrono::ceil<std::chrono::seconds>(waited).count()));
}

} // namespace kansosen::nboard
