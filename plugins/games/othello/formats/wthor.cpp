// The French Othello Federation's archive: a binary file of games, and two lists of names.
#include "details.hpp"
#include "dialects.hpp"
#include "reading/cursor.hpp"

namespace kansosen::othello {
namespace {

constexpr std::size_t wthor_header_bytes = 16;
constexpr std::size_t wthor_game_bytes = 68;
constexpr std::size_t wthor_first_move = 8;

// Little-endian.
std::size_t number_at(std::string_view bytes, std::size_t at, std::size_t length = 1) {
    std::size_t number = 0;
    for (std::size_t i = length; i-- > 0;) {
        number = number * 256 + static_cast<unsigned char>(bytes[at + i]);
    }
    return number;
}

bool has_extension(const Input& input, std::string_view extension) {
    return lower_case(input.name).ends_with(extension);
}

class NameList {
public:
    NameList(const std::vector<Input>& companions, std::string_view extension, std::size_t width)
        : m_width(width) {
        // Lists only ever grow, so the longest is the newest.
        for (const Input& list : companions) {
            if (has_extension(list, extension) && list.bytes.size() > m_bytes.size()) {
                m_bytes = list.bytes;
            }
        }
    }

    // Empty if the list is missing, or older than the games.
    [[nodiscard]] std::string at(std::size_t index) const {
        const std::string_view entry =
            m_bytes.substr(std::min(wthor_header_bytes + index * m_width, m_bytes.size()), m_width);
        std::string name;
        for (const unsigned char latin1 : entry.substr(0, entry.find('\0'))) {
            if (latin1 >= 0x80) {
                name += static_cast<char>(0xC0U | latin1 >> 6U);
            }
            name += static_cast<char>(latin1 >= 0x80 ? 0x80U | (latin1 & 0x3FU) : latin1);
        }
        return known_name(name);
    }

private:
    std::string_view m_bytes;
    std::size_t m_width;
};

void check_wthor_header(std::string_view bytes) {
    if (bytes.size() < wthor_header_bytes) {
        throw InvalidInput("The file is cut short within its WTHOR header");
    }
    if (number_at(bytes, 4, 4) == 0 && number_at(bytes, 8, 2) != 0) {
        throw InvalidInput("This is a WTHOR list of names. Open it together with a .wtb file");
    }
    // The oldest files have 0 for the size.
    if (const std::size_t size = number_at(bytes, 12); size != 0) {
        require_our_size(std::to_string(size));
    }
    if (number_at(bytes, 13) != 0) {
        throw InvalidInput("This WTHOR file holds solitaire problems, not games");
    }
}

// A move is 10 × row + column, and zeros fill the rest.
void read_wthor_moves(std::string_view record, FileGame& game) {
    const std::string_view moves = record.substr(wthor_first_move);
    GameLine line;
    for (const unsigned char code : moves.substr(0, moves.find_last_not_of('\0') + 1)) {
        const int row = code / 10 - 1;
        const int column = code % 10 - 1;
        if (row < 0 || row >= board_width || column < 0 || column >= board_width) {
            throw line.refusal(std::to_string(code));
        }
        line.play(row * board_width + column);
    }
    line.copy_to(game);
    if (const auto discs = static_cast<int>(number_at(record, 6)); discs <= square_count) {
        game.details.result = result_by_discs(discs, square_count - discs);
    }
}

} // namespace

// It starts with the date on which it was made: century, year, month and day.
bool looks_like_wthor(const Input& input) {
    const std::string_view bytes = input.bytes;
    const bool has_date = bytes.size() >= 4 && (bytes[0] == 19 || bytes[0] == 20) &&
                          number_at(bytes, 1) < 100 && number_at(bytes, 2) <= 12 &&
                          number_at(bytes, 3) <= 31;
    return has_date || (has_extension(input, ".wtb") && input.text.empty() && !bytes.empty());
}

void read_wthor(const Input& input, const std::vector<Input>& companions, const GameSink& add) {
    check_wthor_header(input.bytes);
    const NameList players(companions, ".jou", 20);
    const NameList tournaments(companions, ".trn", 26);
    const std::string year = date_in(std::to_string(number_at(input.bytes, 10, 2)));
    const std::string_view records = input.bytes.substr(wthor_header_bytes);
    const std::size_t promised = number_at(input.bytes, 4, 4);
    const std::size_t present = records.size() / wthor_game_bytes;
    for (std::size_t index = 0; index < std::min(promised, present); ++index) {
        const std::string_view record = records.substr(index * wthor_game_bytes, wthor_game_bytes);
        FileGame game{
            .details = {{players.at(number_at(record, 2, 2)), players.at(number_at(record, 4, 2))},
                        tournaments.at(number_at(record, 0, 2)),
                        year}};
        attempt(game, [&] { read_wthor_moves(record, game); });
        add(game);
    }
    if (promised > present) {
        add({.error =
                 Text("The file is cut short: it has {1} of its {2} games", present, promised)});
    } else if (promised < present) {
        add({.error =
                 Text("The file goes on after the {1} games that its header counts", promised)});
    }
}

} // namespace kansosen::othello
