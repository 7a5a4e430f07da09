#include "cli/console.hpp"

#include "cli/standard_streams.hpp"

#include "core/base/language.hpp"
#include "core/base/unicode.hpp"

#include <utility>

namespace kansosen::cli {
namespace {

constexpr const char* erase_line = "\r\x1b[K";

} // namespace

Console::Console()
    : m_output(take_standard_output()), m_can_show_progress(can_erase_lines_of_standard_error()) {}

Console::~Console() {
    clear_progress();
    if (m_output != nullptr) {
        std::fclose(m_output);
    }
}

void Console::print(const Text& line) {
    write(localised(line) + "\n");
}

bool Console::is_output_closed() const {
    return m_output == nullptr || has_reader_gone(m_output);
}

std::optional<std::string> Console::ask(const Text& prompt) {
    constexpr std::size_t max_answer_bytes = 1024;
    write(localised(prompt) + " ");
    std::string answer;
    int next = std::getchar();
    for (; next != EOF && next != '\n'; next = std::getchar()) {
        if (answer.size() < max_answer_bytes) {
            answer += static_cast<char>(next);
        }
    }
    // What a terminal would have echoed, so that a scripted game reads like a typed one.
    if (!is_terminal(stdin) || next == EOF) {
        print(is_terminal(stdin) ? "" : excerpt(trimmed(answer)));
    }
    return next == EOF && answer.empty() ? std::nullopt : std::optional(answer);
}

void Console::tell(const Text& message) {
    clear_progress();
    const std::string text = localised(message);
    // A message may quote a file, whose control characters must not reach the terminal.
    for (const std::string_view line : split(text, '\n')) {
        std::fprintf(stderr, "%s\n", excerpt(line, line.size()).c_str());
    }
}

void Console::fail(const Text& message) {
    fail();
    tell(message);
}

void Console::show_progress(const Text& status) {
    constexpr std::chrono::milliseconds interval(200);
    constexpr std::size_t max_characters = 76; // A line that wraps could not be erased.
    const auto now = std::chrono::steady_clock::now();
    if (m_can_show_progress && now - m_last_progress >= interval) {
        std::fprintf(stderr, "%s%s", erase_line,
                     excerpt(localised(status), max_characters).c_str());
        m_last_progress = now;
        m_is_showing_progress = true;
    }
}

void Console::write(const std::string& text) {
    clear_progress();
    if (m_output == nullptr) {
        throw OutputLost(std::make_error_code(std::errc::bad_file_descriptor));
    }
    if (std::fwrite(text.data(), 1, text.size(), m_output) != text.size() ||
        std::fflush(m_output) != 0) {
        throw OutputLost(write_failure(m_output));
    }
}

void Console::clear_progress() {
    if (std::exchange(m_is_showing_progress, false)) {
        std::fputs(erase_line, stderr);
    }
}

} // namespace kansosen::cli
