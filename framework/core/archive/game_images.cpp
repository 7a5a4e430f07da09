#include "core/archive/game_images.hpp"

#include "core/board/symmetry.hpp"

namespace kansosen {
namespace {

// The usual start, and one for each board that an option offers.
std::vector<Position> kinds_of_start(const Game& game) {
    std::vector<Position> starts{game.set_up({}, 0)};
    for (const ks_option* option : game.options()) {
        if ((option->flags & KS_OPTION_CHANGES_GAME) != 0) {
            for (const ks_choice& choice : std::span(option->choices, option->choice_count)) {
                starts.push_back(game.set_up({{option->key, choice.value}}, 0));
            }
        }
    }
    return starts;
}

PositionImage image_with(const Position& position, const std::vector<Move>& moves) {
    PositionImage image{position.text_without_history()};
    for (const Move move : moves) {
        image.moves.push_back(position.move_text(move));
    }
    return image;
}

// None unless every move has its image, which the trials cannot promise.
std::optional<PositionImage> image_by(const TextTurn& turn, const Position& position) try {
    const Position there =
        Position::parse(position.game(), turned_text(turn, position.text_without_history()));
    std::map<std::string, Move> by_sequel;
    for (const Move move : there.legal_moves()) {
        by_sequel.emplace(there.after(move).text_without_history(), move);
    }
    std::vector<Move> moves;
    for (const Move move : position.legal_moves()) {
        const auto found =
            by_sequel.find(turned_text(turn, position.after(move).text_without_history()));
        if (found == by_sequel.end()) {
            return std::nullopt;
        }
        moves.push_back(found->second);
    }
    return image_with(there, moves);
} catch (const Error&) {
    return std::nullopt;
}

std::optional<PositionImage> image_by(const TargetMap& map, const LineOfPlay& line) {
    const std::optional<LineOfPlay> there = image_of_line(map, line);
    if (!there) {
        return std::nullopt;
    }
    std::vector<Move> moves;
    for (const Move move : line.current().legal_moves()) {
        LineOfPlay longer = line;
        longer.play(move);
        const std::optional<LineOfPlay> image = image_of_line(map, longer);
        if (!image) {
            return std::nullopt;
        }
        moves.push_back(image->moves().back().move);
    }
    return image_with(there->current(), moves);
}

} // namespace

GameImages::GameImages(Game game) : m_game(std::move(game)) {
    for (const Position& start : kinds_of_start(m_game)) {
        if (const std::size_t length = start.text_without_history().size();
            !m_turns.contains(length)) {
            m_turns[length] = find_text_turns(start);
        }
    }
}

const std::vector<TextTurn>& GameImages::turns_for(const std::string& text) const {
    static const std::vector<TextTurn> none;
    const auto found = m_turns.find(text.size());
    return found != m_turns.end() ? found->second : none;
}

std::vector<PositionImage> GameImages::images(const LineOfPlay& line) const {
    const Position& position = line.current();
    std::vector<PositionImage> found{image_with(position, position.legal_moves())};
    const std::vector<TextTurn>& turns = turns_for(found.front().text);
    const auto add = [&found](std::optional<PositionImage> image) {
        if (image) {
            found.push_back(std::move(*image));
        }
    };
    for (const TextTurn& turn : turns) {
        add(image_by(turn, position));
    }
    if (turns.empty()) {
        const std::vector<TargetMap> maps = Symmetries(line.start()).maps();
        for (const TargetMap& map : std::span(maps).subspan(1)) {
            add(image_by(map, line));
        }
    }
    return found;
}

// Of the image whose texts come first. Most images drop out within a move or two.
ArchiveKey GameImages::line_key(const LineOfPlay& line,
                                const std::vector<std::string>& texts) const {
    ArchiveKey key = 0;
    std::vector<TextTurn> leading = turns_for(texts.front());
    if (leading.empty()) {
        for (const std::string& text :
             position_texts(Symmetries(line.start()).orient(line).line())) {
            key = key_of(text, key);
        }
        return key;
    }
    leading.emplace_back(); // It moves nothing.
    for (const std::string& text : texts) {
        std::string least = turned_text(leading.front(), text);
        if (leading.size() > 1) {
            for (const TextTurn& turn : leading) {
                least = std::min(least, turned_text(turn, text));
            }
            std::erase_if(leading,
                          [&](const TextTurn& turn) { return turned_text(turn, text) != least; });
        }
        key = key_of(least, key);
    }
    return key;
}

ArchiveKey GameImages::identity(const LineOfPlay& line, const std::vector<std::string>& texts,
                                const Record& record) const {
    const GameDetails details = details_of(record);
    // Only a game played here has a time, which tells two alike games of one day apart.
    ArchiveKey key = key_of(m_game.id(), line_key(line, texts) + record.started_at);
    for (const std::string& text :
         {details.names[0], details.names[1], details.event, details.date}) {
        key = key_of(text, key);
    }
    return key;
}

std::vector<std::string> position_texts(const LineOfPlay& line) {
    std::vector<std::string> texts;
    texts.reserve(line.length() + 1);
    for (std::size_t ply = 0; ply <= line.length(); ++ply) {
        texts.push_back(line.at(ply).text_without_history());
    }
    return texts;
}

} // namespace kansosen
