// One file's bytes and text, and the two ways in which a game reads them: by its own formats, or
// as move lists.
#pragma once

#include "core/record/game_file.hpp"

namespace kansosen {

// It borrows the file. Throws InvalidInput if that is too large.
class DecodedFile {
public:
    explicit DecodedFile(const GameFile& file);
    DecodedFile(const DecodedFile&) = delete;
    DecodedFile& operator=(const DecodedFile&) = delete;
    ~DecodedFile() = default;

    [[nodiscard]] const ks_input* input() const { return &m_input; }
    [[nodiscard]] const std::string& text() const { return m_text; }
    // Throws InvalidInput for binary data.
    void require_text() const;
    [[nodiscard]] NoGame no_game() const;

private:
    std::string m_text;
    std::string m_plain_text;
    ks_input m_input = detail::make_sized<ks_input>();
};

// That the file is in one of the game's own formats: from 0 to KS_CERTAIN.
int sureness(const Game& game, const DecodedFile& file);

// As read_games(), but it looks for none of Kansosen's records, and leaves `index` unset.
void read_without_records(const Game& game, const DecodedFile& file,
                          const std::vector<GameFile>& companions,
                          const std::function<void(GameInFile)>& visit);

} // namespace kansosen
