#include "core/record/variations.hpp"

namespace kansosen {

std::size_t common_length(const LineOfPlay& first, const LineOfPlay& second) {
    const auto end = std::ranges::mismatch(first.moves(), second.moves(), {}, &PlayedMove::move,
                                           &PlayedMove::move)
                         .in1;
    return static_cast<std::size_t>(end - first.moves().begin());
}

bool Variations::has(const LineOfPlay& start) const {
    const auto starts_so = [&](const LineOfPlay& line) {
        return common_length(start, line) == start.length();
    };
    return starts_so(m_game) || std::ranges::any_of(m_lines, starts_so);
}

LineOfPlay Variations::follow(const LineOfPlay& start) {
    const std::size_t branch = common_length(start, m_game);
    if (branch == start.length()) {
        return m_game;
    }
    for (LineOfPlay& line : m_lines) {
        const std::size_t shared = common_length(start, line);
        if (shared == start.length()) {
            return line;
        }
        if (shared == line.length()) {
            return line = start;
        }
    }
    if (m_lines.size() == most) {
        throw InvalidInput("A game keeps up to {1} variations. Delete one to try another", most);
    }
    const auto later = std::ranges::find_if(
        m_lines, [&](const LineOfPlay& line) { return common_length(line, m_game) > branch; });
    return *m_lines.insert(later, start);
}

void Variations::remove(std::size_t index) {
    if (index < m_lines.size()) {
        const auto line = m_lines.begin() + static_cast<std::ptrdiff_t>(index);
        LineOfPlay gone = std::move(*line);
        m_lines.erase(line);
        for (; !has(gone); gone.truncate(gone.length() - 1)) {
            m_comments.erase(gone.move_texts());
        }
    }
}

void Variations::promote(std::size_t index) {
    if (index < m_lines.size()) {
        const auto line = m_lines.begin() + static_cast<std::ptrdiff_t>(index);
        const std::size_t branch = common_length(*line, m_game);
        const auto first = std::ranges::find_if(
            m_lines, [&](const LineOfPlay& one) { return common_length(one, m_game) == branch; });
        std::rotate(first, line, line + 1);
    }
}

std::size_t Variations::index_of(const LineOfPlay& line) const {
    return static_cast<std::size_t>(
        std::ranges::find(m_lines, line.move_texts(), &LineOfPlay::move_texts) - m_lines.begin());
}

std::string Variations::comment_after(const LineOfPlay& line, std::size_t length) const {
    if (m_comments.empty() || length > line.length()) {
        return {};
    }
    std::vector<std::string> moves = line.move_texts();
    moves.resize(length);
    const auto found = m_comments.find(moves);
    return found != m_comments.end() ? found->second : "";
}

void Variations::set_comment(const LineOfPlay& line, std::string_view text) {
    Comments changed = m_comments;
    if (std::string clean = clean_comment(text); clean.empty()) {
        changed.erase(line.move_texts());
    } else {
        changed[line.move_texts()] = std::move(clean);
    }
    check_comments(changed);
    follow(line);
    m_comments = std::move(changed);
}

void Variations::add_comments(const Comments& more) {
    std::size_t bytes = 0;
    for (const auto& [moves, text] : m_comments) {
        bytes += comment_bytes(moves, text);
    }
    bool has_left_out = false;
    for (const auto& [moves, text] : more) {
        LineOfPlay line = m_game.up_to(0);
        std::ranges::for_each(moves, [&](const std::string& move) { line.play(move); });
        const std::string known = comment_after(line, line.length());
        if (known.find(text) != std::string::npos) {
            continue;
        }
        // A note that was exported and written further must not be said twice.
        const std::string joined =
            text.starts_with(known) ? text : std::string(known).append("\n").append(text);
        const std::size_t added =
            known.empty() ? comment_bytes(moves, text) : joined.size() - known.size();
        if (joined.size() > KS_MAX_COMMENT || bytes + added > max_comments_bytes ||
            (known.empty() && m_comments.size() == KS_MAX_COMMENTS) ||
            (m_lines.size() == most && !has(line))) {
            has_left_out = true;
            continue;
        }
        follow(line);
        m_comments[line.move_texts()] = joined;
        bytes += added;
    }
    if (has_left_out) {
        throw InvalidInput("There is no room for some of the notes");
    }
}

} // namespace kansosen
