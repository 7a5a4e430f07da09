// A game's reasons as a table of their codes and words.
#pragma once

#include <kansosen/sdk/game.hpp>

#include <span>

namespace kansosen {

struct ReasonWording {
    std::string_view code;
    const char* kind;    // The heading for such mistakes.
    const char* pattern; // {1} to {4} stand for the reason's arguments.
};

// Empty for an unknown code, which the host takes for a fault.
inline Text sentence_for(std::span<const ReasonWording> wordings, const Reason& reason) {
    const auto found = std::ranges::find(wordings, reason.code, &ReasonWording::code);
    std::vector<std::string> words = reason.arguments;
    words.resize(4);
    return found != wordings.end() ? Text(found->pattern, words[0], words[1], words[2], words[3])
                                   : Text();
}

inline Text kind_for(std::span<const ReasonWording> wordings, std::string_view code) {
    const auto found = std::ranges::find(wordings, code, &ReasonWording::code);
    return found != wordings.end() ? Text(found->kind) : Text();
}

} // namespace kansosen
