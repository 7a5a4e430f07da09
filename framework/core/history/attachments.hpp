// The one policy for what is kept beside games in the stats store. What is damaged is set aside.
// What a newer release wrote is left alone, and never replaced. The user is told of both.
#pragma once

#include "core/storage/results.hpp"

#include <set>

namespace kansosen {

struct AttachmentKind {
    std::string name{};
    Text subject{}; // What the user calls one, at the start of a sentence: "A practice card".
    // Throws Error: with KS_UNSUPPORTED for a newer release's, and otherwise for damage.
    std::function<void(const Attachment&)> read{};
};

// Anything may throw Error for a store that fails.
class Attachments {
public:
    Attachments(Results& results, Notify notify)
        : m_results(results), m_notify(std::move(notify)) {}

    // Passes those that match to the kind's reader. One that cannot be used takes up none of the
    // page's limit. False if any was set aside.
    bool read(const AttachmentKind& kind, AttachmentQuery query);

    // Whatever it would replace is read first. Does nothing for a game that has been removed.
    void write(const AttachmentKind& kind, Attachment attachment);

    // Deletes a result or an import with its review, variations, summary and sharing marks. Its
    // practice cards belong to their positions, and stay. So that a review still under way leaves
    // nothing behind, the id takes no more writes until it is opened anew.
    void remove_game(const std::string& id);
    void reopen_game(const std::string& id) { m_removed.erase(id); }

private:
    enum class State { sound, newer, set_aside };

    State read_one(const AttachmentKind& kind, const Attachment& stored);

    Results& m_results;
    Notify m_notify;
    std::set<std::pair<std::string, std::string>> m_told_of; // Kinds and ids.
    std::set<std::string> m_removed;
};

} // namespace kansosen
