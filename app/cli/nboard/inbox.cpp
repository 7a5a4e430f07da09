#include "cli/nboard/inbox.hpp"

#include "cli/standard_streams.hpp"

#include "core/base/unicode.hpp"

#include <kansosen/sdk/text.hpp>

#include <utility>

namespace kansosen::cli {
namespace {

constexpr std::size_t max_waiting_lines = 1024;
constexpr std::chrono::milliseconds look_interval(50);

// A script's "quit" comes right behind its questions, while a GUI's must not wait for a deep
// search.
constexpr std::chrono::seconds time_to_quit(2);

bool is_command(std::string_view line, std::string_view name) {
    const std::vector<std::string_view> words = split_words(line);
    return !words.empty() && ascii_lower(words.front()) == name;
}

} // namespace

Inbox::Inbox(std::function<bool()> is_abandoned)
    : m_is_abandoned(std::move(is_abandoned)), m_reader([this] {
          read_lines();
          {
              const std::scoped_lock lock(m_mutex);
              m_has_ended = true;
          }
          m_changed.notify_all();
          rest_until(
              [this] { return m_last_call && std::chrono::steady_clock::now() > *m_last_call; });
          m_is_overdue = true;
      }) {}

Inbox::~Inbox() {
    m_is_closing = true;
    m_changed.notify_all();
    m_reader.join();
}

std::optional<std::string> Inbox::next() {
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [this] { return m_has_ended || !m_lines.empty(); });
    if (m_lines.empty()) {
        return std::nullopt;
    }
    std::string line = std::move(m_lines.front());
    m_lines.pop_front();
    m_waiting_pings -= is_command(line, "ping") ? 1 : 0;
    m_changed.notify_all();
    return line;
}

void Inbox::read_lines() {
    std::string line;
    while (!m_is_closing) {
        std::string bytes;
        if (!read_standard_input(bytes, look_interval)) {
            add(std::move(line));
            return;
        }
        for (const char byte : bytes) {
            if (byte != '\n') {
                line.append(line.size() <= max_line_bytes ? 1 : 0, byte);
            } else if (!add(std::exchange(line, {}))) {
                return;
            }
        }
    }
}

// False if no more is to be read.
bool Inbox::add(std::string line) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    line.erase(0, line.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    if (is_command(line, "quit")) {
        m_last_call = std::chrono::steady_clock::now() + time_to_quit;
        return false;
    }
    if (!rest_until([this] { return m_lines.size() < max_waiting_lines; })) {
        return false;
    }
    const std::scoped_lock lock(m_mutex);
    m_waiting_pings += is_command(line, "ping") ? 1 : 0;
    m_lines.push_back(std::move(line));
    m_changed.notify_all();
    return true;
}

// False if the inbox is closed or abandoned first. The test runs under the mutex.
bool Inbox::rest_until(const std::function<bool()>& is_done) {
    std::unique_lock lock(m_mutex);
    while (!is_done()) {
        if (m_is_closing || m_is_abandoned()) {
            return false;
        }
        m_changed.wait_for(lock, look_interval);
    }
    return true;
}

} // namespace kansosen::cli
