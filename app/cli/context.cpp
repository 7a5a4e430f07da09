#include "cli/context.hpp"

#include "cli/inputs.hpp"

#include "core/base/logging.hpp"

#include <cmath>

namespace kansosen::cli {
namespace {

Path data_folder_with_log() {
    Path folder = default_data_folder();
    start_logging(folder, "kansosen-cli");
    return folder;
}

} // namespace

Context::Context(Console& console, bool wants_json)
    : m_console(console), m_wants_json(wants_json), m_workspace(
                                                        data_folder_with_log(),
                                                        [this](const std::string& message) {
                                                            m_has_met_trouble = true;
                                                            m_console.tell(message);
                                                        },
                                                        Program::command_line) {}

void Context::reject_entry(const std::string& file, std::size_t index, std::size_t line_number,
                           const std::string& error) {
    m_console.fail(at_line(file, line_number, error));
    if (m_wants_json) {
        print_json({{"index", index}, {"line_number", line_number}, {"error", error}});
    }
}

void Context::reject_game(const std::string& file, const GameInFile& found) {
    m_console.fail(at_game(file, found, found.error));
    if (m_wants_json) {
        const Json line_number = found.line_number != 0 ? Json(found.line_number) : Json();
        print_json({{"index", found.index}, {"line_number", line_number}, {"error", found.error}});
    }
}

Json seat_or_null(Seat seat) {
    return seat == nobody ? Json() : Json(seat);
}

Json plain_number(double number) {
    constexpr double largest_exact = 0x1p53;
    const bool is_whole = std::trunc(number) == number && std::abs(number) <= largest_exact;
    return is_whole ? Json(static_cast<std::int64_t>(number)) : Json(number);
}

double Stopwatch::seconds() const {
    const auto elapsed = std::chrono::steady_clock::now() - m_start;
    return std::chrono::duration<double>(std::chrono::ceil<std::chrono::microseconds>(elapsed))
        .count();
}

} // namespace kansosen::cli
