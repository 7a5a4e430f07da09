#include "core/record/comments.hpp"

#include "core/base/unicode.hpp"

namespace kansosen {

std::string clean_comment(std::string_view text) {
    std::string clean = is_utf8(text) ? std::string(text) : excerpt(text, KS_MAX_COMMENT);
    std::erase_if(clean,
                  [](unsigned char byte) { return byte < ' ' && byte != '\n' && byte != '\t'; });
    return std::string(trimmed(clean));
}

std::size_t comment_bytes(const std::vector<std::string>& moves, std::string_view text) {
    std::size_t bytes = text.size();
    for (const std::string& move : moves) {
        bytes += move.size() + 1;
    }
    return bytes;
}

void check_comments(const Comments& comments) {
    std::size_t bytes = 0;
    for (const auto& [moves, text] : comments) {
        if (text.size() > KS_MAX_COMMENT) {
            throw InvalidInput("A note may have up to {1} KB, and this one is longer",
                               KS_MAX_COMMENT / 1024);
        }
        bytes += comment_bytes(moves, text);
    }
    if (comments.size() > KS_MAX_COMMENTS || bytes > max_comments_bytes) {
        throw InvalidInput("A game keeps up to {1} notes, with {2} KB in all", KS_MAX_COMMENTS,
                           max_comments_bytes / 1024);
    }
}

} // namespace kansosen
