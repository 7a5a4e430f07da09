#include "core/history/attachments.hpp"

#include "core/base/identity.hpp"
#include "core/base/language.hpp"
#include "core/plugins/game.hpp"

namespace kansosen {

bool Attachments::read(const AttachmentKind& kind, AttachmentQuery query) {
    query.kind = kind.name;
    bool is_all_there = true;
    while (true) {
        const std::vector<Attachment> page = m_results.attachments(query);
        std::uint64_t unusable = 0;
        for (const Attachment& stored : page) {
            const State state = read_one(kind, stored);
            unusable += state == State::sound ? 0 : 1;
            query.page.offset += state == State::set_aside ? 0 : 1;
            is_all_there = is_all_there && state != State::set_aside;
        }
        if (unusable == 0 || page.size() != query.page.limit) {
            return is_all_there;
        }
        query.page.limit = unusable;
    }
}

void Attachments::write(const AttachmentKind& kind, Attachment attachment) {
    if (m_removed.contains(attachment.id)) {
        return;
    }
    for (const Attachment& stored :
         m_results.attachments({.kind = kind.name, .id = attachment.id})) {
        if (read_one(kind, stored) == State::newer) {
            return;
        }
    }
    attachment.kind = kind.name;
    m_results.attach(attachment);
}

void Attachments::remove_game(const std::string& id) {
    m_results.remove(id);
    m_removed.insert(id);
}

Attachments::State Attachments::read_one(const AttachmentKind& kind, const Attachment& stored) {
    try {
        kind.read(stored);
        return State::sound;
    } catch (const GameFault&) {
        throw; // The data is not to blame.
    } catch (const Error& failure) {
        if (failure.status() == KS_UNSUPPORTED) {
            if (m_told_of.emplace(stored.kind, stored.id).second) {
                m_notify(localised(Text("{1} is not used, and is left as it is. {2}.", kind.subject,
                                        failure.cause())));
            }
            return State::newer;
        }
        Attachment aside = stored;
        aside.kind += "/damaged/" + std::to_string(now_ms());
        m_results.attach(aside);
        m_results.detach(stored.id, stored.kind);
        m_notify(localised(
            Text("{1} is damaged, and has been set aside. {2}.", kind.subject, failure.cause())));
        return State::set_aside;
    }
}

} // namespace kansosen
