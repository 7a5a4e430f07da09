#include "core/record/line_marks.hpp"

#include "core/base/unicode.hpp"
#include "reading/file_details.hpp"

namespace kansosen {
namespace {

bool is_short_number(std::string_view word) {
    Cursor cursor(word);
    cursor.skip("-");
    return take_number(cursor, 2) && cursor.at_end();
}

bool is_final_score(const std::vector<std::string_view>& words) {
    const std::vector<std::string_view> halves = split(words.back(), '-');
    const auto has_hyphen = [](std::string_view word) {
        return word.find('-') != std::string_view::npos;
    };
    return halves.size() == 2 && std::ranges::all_of(halves, is_short_number) &&
           std::ranges::count_if(words, has_hyphen) == 1;
}

bool is_long_run(std::string_view word) {
    constexpr std::size_t shortest = 4;
    return word.size() >= shortest && std::ranges::all_of(word, is_alphanumeric);
}

} // namespace

std::vector<std::int64_t> move_numbers_in(std::string_view line) {
    std::vector<std::int64_t> numbers;
    const std::string plain = is_utf8(line) ? plain_text(line) : "";
    for (const std::string_view word : split_words(plain)) {
        Cursor cursor(word);
        const std::optional<std::int64_t> number = take_number(cursor, 4);
        const bool is_move_number =
            number && (cursor.skip(".") || cursor.skip(")") || cursor.skip("手目"));
        if (is_move_number || numbers.empty()) {
            numbers.push_back(is_move_number ? *number : 0);
        }
    }
    return numbers.empty() ? std::vector<std::int64_t>{0} : numbers;
}

bool starts_with_row_number(std::string_view line, std::int64_t number) {
    Cursor cursor(line);
    return take_number(cursor, 4) == number && (cursor.skip("\t") || cursor.skip(","));
}

BareMoves without_results(std::string_view line) {
    const std::size_t start = line.find(';') + 1; // A position keeps its numbers.
    std::vector<std::string_view> words = split_words(line.substr(start));
    const std::size_t written = words.size();
    BareMoves bare;
    for (; words.size() > 1; words.pop_back()) {
        const std::string last = lower_case(words.back());
        const std::optional<StatedResult> result = result_in_points(last);
        bare.result = result ? result : bare.result;
        if (result || last == "*" || last.ends_with("resign") || last.ends_with("resigns")) {
            continue;
        }
        const bool is_run_and_number =
            words.size() == 2 && is_long_run(words[0]) && is_short_number(last);
        if (!is_final_score(words) && !is_run_and_number) {
            break;
        }
        bare.left_out.push_back(last);
    }
    if (words.size() == 2 && is_short_number(words[0]) && is_long_run(words[1])) {
        bare.left_out.emplace_back(words.front());
        words.erase(words.begin());
    }
    bare.moves = words.size() == written
                     ? std::string(line)
                     : std::string(line.substr(0, start)) + join({words.begin(), words.end()}, " ");
    return bare;
}

BareMoves without_remarks(BareMoves line) {
    std::string moves;
    for (Cursor cursor(line.moves); !cursor.at_end();) {
        moves += cursor.take(cursor.rest().find_first_of("({"));
        const bool is_comment = cursor.peek() == '{';
        const std::size_t end = cursor.rest().find(is_comment ? '}' : ')');
        if (end == std::string_view::npos) {
            moves += cursor.take(end);
        } else if (const std::string_view remark = cursor.take(end + 1); !is_comment) {
            line.left_out.emplace_back(remark);
        }
    }
    if (const std::size_t colon = moves.rfind(": "); colon != std::string::npos) {
        line.left_out.push_back(moves.substr(0, colon + 1));
        moves.erase(0, colon + 1);
    }
    BareMoves bare = without_results(moves);
    bare.result = bare.result ? bare.result : line.result;
    bare.left_out.insert(bare.left_out.begin(), line.left_out.begin(), line.left_out.end());
    return bare;
}

} // namespace kansosen
