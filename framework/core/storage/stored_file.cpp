#include "core/storage/stored_file.hpp"

#include "core/base/files.hpp"
#include "core/base/language.hpp"
#include "core/record/json_document.hpp"

namespace kansosen {
namespace {

FileState deal_with(const Error& failure, const Path& path, const Notify& notify) {
    if (failure.status() == KS_INVALID) {
        try {
            notify(localised(Text("A damaged file was set aside as {1}. {2}.",
                                  to_utf8(set_aside(path)), failure.cause())));
            return FileState::absent;
        } catch (const Error&) {
            // Then it stays where it is, like any other file that cannot be used.
        }
    }
    notify(localised(
        Text("{1} cannot be used and is left as it is. {2}.", to_utf8(path), failure.cause())));
    return FileState::untouchable;
}

} // namespace

FileState read_stored_file(const Path& path, const std::function<void(const std::string&)>& parse,
                           const Notify& notify) {
    try {
        const std::optional<std::string> content = read_file_if_present(path, max_document_bytes);
        if (!content) {
            return FileState::absent;
        }
        parse(*content);
        return FileState::read;
    } catch (const Error& failure) {
        return deal_with(failure, path, notify);
    }
}

} // namespace kansosen
