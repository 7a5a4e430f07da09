#include "core/record/companions.hpp"

#include "core/base/files.hpp"
#include "core/base/logging.hpp"
#include "core/record/game_formats.hpp"

namespace kansosen {

std::vector<GameFile> companions_beside(const Game& game, const Path& file) {
    constexpr std::size_t most = 8;
    constexpr std::size_t largest = 8U << 20U;
    std::vector<GameFile> companions;
    if (!wants_companions(game, to_utf8(file.filename()))) {
        return companions;
    }
    std::error_code ignored;
    const Path folder = std::filesystem::absolute(file, ignored).parent_path();
    for (std::filesystem::directory_iterator entry(folder, ignored), end;
         entry != end && companions.size() < most; entry.increment(ignored)) {
        const std::string name = to_utf8(entry->path().filename());
        if (is_companion(game, name) && entry->is_regular_file(ignored)) {
            try {
                companions.push_back({name, read_file(entry->path(), largest)});
            } catch (const Error& failure) {
                write_log(KS_LOG_WARNING, failure.what());
            }
        }
    }
    std::ranges::sort(companions, {}, &GameFile::name);
    return companions;
}

} // namespace kansosen
