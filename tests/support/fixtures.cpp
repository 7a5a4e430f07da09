#include "support/fixtures.hpp"

#include "core/base/identity.hpp"
#include "core/base/unicode.hpp"
#include "core/loading/library_loader.hpp"

namespace kansosen::test {

const Registry& plugins() {
    static const Registry registry = [] {
        Registry loaded = load_trusted_folders({bundled_plugin_folder()});
        for (const RefusedLibrary& refused : loaded.refused()) {
            throw Error(to_utf8(refused.path) + ": " + refused.error);
        }
        return loaded;
    }();
    return registry;
}

const Registry& strangers() {
    static const Registry registry = load_trusted_folders({Path(KANSOSEN_STRANGERS_DIR)});
    return registry;
}

Position play_moves(Position position, std::string_view moves) {
    for (const std::string_view text : split_words(moves)) {
        const std::vector<Move> legal = position.legal_moves();
        const auto found =
            std::ranges::find(legal, text, [&](Move move) { return position.move_text(move); });
        if (found == legal.end()) {
            throw InvalidInput("{1} is not legal in {2}", text, position.text());
        }
        position.play(*found);
    }
    return position;
}

std::string legal_texts(const Position& position) {
    std::vector<std::string> texts;
    for (const Move move : position.legal_moves()) {
        texts.push_back(position.move_text(move));
    }
    std::sort(texts.begin(), texts.end());
    return join(texts, " ");
}

TemporaryFolder::TemporaryFolder()
    : m_path(std::filesystem::temp_directory_path() / ("kansosen-test-" + new_uuid())) {
    std::filesystem::create_directories(m_path);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
}

} // namespace kansosen::test
