#include "core/backup/annotation_merging.hpp"

#include "core/base/unicode.hpp"
#include "core/record/json_document.hpp"
#include "core/record/variations.hpp"

namespace kansosen {
namespace {

bool starts_with_moves(const std::string& whole, const std::string& start) {
    return start.empty() || (whole + " ").starts_with(start + " ");
}

// "No" does not begin "Not bad", nor "+2" "+24". Scripts without spaces can go on anywhere.
bool goes_on_writing(std::string_view whole, std::string_view start) {
    const auto is_of_word = [](char letter) {
        return (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') ||
               (letter >= 'A' && letter <= 'Z');
    };
    return whole.starts_with(start) &&
           (start.empty() || whole == start || !is_of_word(start.back()) ||
            !is_of_word(whole[start.size()]));
}

// A line that was written further replaces its beginning.
std::string joined_note(const std::string& local, const std::string& arriving) {
    const std::vector<std::string_view> known = split(local, '\n');
    const std::vector<std::string_view> more = split(arriving, '\n');
    std::vector<std::string> lines(known.begin(), known.end());
    for (const std::string_view line : more) {
        if (std::ranges::any_of(lines,
                                [&](const auto& one) { return goes_on_writing(one, line); })) {
            continue;
        }
        const auto begun = std::ranges::find_if(lines, [&](const std::string& one) {
            return !one.empty() && goes_on_writing(line, one) && std::ranges::count(more, one) == 0;
        });
        (begun != lines.end() ? *begun : lines.emplace_back()) = line;
    }
    return join(lines, "\n");
}

} // namespace

JoinCounts join_variations(std::vector<std::string>& local,
                           const std::vector<std::string>& arriving) {
    constexpr std::size_t most_bytes = max_document_bytes - 1024; // The rest is the document's own.
    JoinCounts counts;
    std::size_t bytes = json_text(local).size();
    for (const std::string& line : arriving) {
        if (std::ranges::any_of(
                local, [&](const auto& known) { return starts_with_moves(known, line); })) {
            continue;
        }
        const auto begun = std::ranges::find_if(
            local, [&](const std::string& known) { return starts_with_moves(line, known); });
        const std::size_t more_bytes = json_text(line).size() + 1;
        if ((begun == local.end() && local.size() >= Variations::most) ||
            bytes + more_bytes > most_bytes) {
            ++counts.left_out;
            continue;
        }
        (begun != local.end() ? *begun : local.emplace_back()) = line;
        bytes += more_bytes;
        ++counts.added;
    }
    return counts;
}

JoinCounts join_notes(Comments& local, const Comments& arriving, bool takes_new_moves) {
    JoinCounts counts;
    for (const auto& [moves, text] : arriving) {
        const std::string known = local.contains(moves) ? local.at(moves) : "";
        const std::string joined = known.empty() ? text : joined_note(known, text);
        if (joined == known) {
            continue;
        }
        if (known.empty() && !takes_new_moves) {
            ++counts.left_out;
            continue;
        }
        try {
            local[moves] = joined;
            check_comments(local);
            ++counts.added;
        } catch (const InvalidInput&) {
            local.erase(moves);
            if (!known.empty()) {
                local[moves] = known;
            }
            ++counts.left_out;
        }
    }
    return counts;
}

} // namespace kansosen
