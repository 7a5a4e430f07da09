#include "core/practice/practice.hpp"

#include "core/analysis/values_json.hpp"
#include "core/base/language.hpp"

namespace kansosen {
namespace {

constexpr DocumentFormat card_format{"kansosen-card", 1};

// Each a little short of its days, so that a card is due by the same time of day.
constexpr std::int64_t hour = 3'600'000;
constexpr std::array<std::int64_t, 4> rests{20 * hour, 68 * hour, 164 * hour, 500 * hour};
constexpr std::int64_t rest_after_failure = hour / 6;

// Cards of other rules, or of a game that is missing, wait where no query meets them.
std::string card_kind(const Game& game) {
    return "card/" + game.id() + "/" + std::to_string(game.rules_version());
}

std::string card_id(const Position& position) {
    std::uint64_t hash = 0;
    for (const char letter : position.text()) {
        hash = mix(hash + static_cast<unsigned char>(letter));
    }
    return "card-" + std::to_string(hash);
}

PracticeCard read_card(const Game& game, const Attachment& stored) {
    const Json document = parse_document(stored.data, card_format);
    LineOfPlay line(game, game.parse(text_field(document, "start")));
    for (const std::string& move : text_list_field(document, "moves")) {
        line.play(move);
    }
    LineOfPlay with_mistake = line;
    with_mistake.play(text_field(document, "mistake"));
    MoveValues values =
        read_values(line.current(), typed_field(document, "values", Json::value_t::array));
    return {stored.id,
            std::move(line),
            with_mistake.moves().back().move,
            std::move(values),
            static_cast<int>(integer_field(document, "streak", 0, 1000)),
            stored.order,
            document.contains("import") ? text_field(document, "import") : ""};
}

bool is_from_import(const Attachment& card, const std::string& id) try {
    const Json document = parse_document(card.data, card_format);
    return document.contains("import") && text_field(document, "import") == id;
} catch (const Error&) {
    return false; // It is dealt with when it falls due.
}

} // namespace

PracticeCard PracticeCard::from(const Review& review, const LineOfPlay& line, std::size_t ply) {
    return {card_id(line.at(ply)), line.up_to(ply), line.moves().at(ply).move,
            review.values().at(line.at(ply).text())};
}

void PracticeDeck::add_mistakes(const Review& review, Seat seat, std::int64_t now) {
    std::vector<std::size_t> plies = review.mistakes(seat);
    std::ranges::stable_sort(plies, std::greater(), [&](std::size_t ply) {
        return review.verdict(ply).value().chances_lost;
    });
    plies.resize(std::min(plies.size(), most_from_a_game));
    for (const std::size_t ply : plies) {
        PracticeCard card = PracticeCard::from(review, review.line(), ply);
        card.due = now;
        if (const Record& record = review.match().record(); record.origin == Origin::imported) {
            if (!stored_for(card.line.game(), card.line.current()).empty()) {
                continue;
            }
            card.import_id = record.id;
        }
        save(card);
    }
}

void PracticeDeck::withdraw(const Match& import) {
    for (std::size_t ply = 0; ply < import.line().length(); ++ply) {
        for (const Attachment& card : stored_for(import.game(), import.line().at(ply))) {
            if (is_from_import(card, import.record().id)) {
                m_workspace.results().detach(card.id, card.kind);
            }
        }
    }
}

std::vector<PracticeCard> PracticeDeck::due(std::int64_t now, std::size_t most) {
    std::vector<PracticeCard> cards;
    for (const Game& game : m_workspace.plugins().games()) {
        for (Attachment& card : stored(game, now, most)) {
            try {
                cards.push_back(read_card(game, card));
            } catch (const GameFault&) {
                throw;
            } catch (const Error& failure) {
                if (failure.status() != KS_UNSUPPORTED) {
                    const std::string kind = std::exchange(card.kind, card.kind + "/damaged");
                    m_workspace.results().attach(card);
                    m_workspace.results().detach(card.id, kind);
                }
                m_workspace.notify()(
                    localised(Text("A practice card is left out. {1}.", failure.cause())));
            }
        }
    }
    std::ranges::stable_sort(cards, {}, &PracticeCard::due);
    cards.erase(cards.begin() + static_cast<std::ptrdiff_t>(std::min(cards.size(), most)),
                cards.end());
    return cards;
}

std::size_t PracticeDeck::due_count(std::int64_t now, std::size_t most) {
    std::size_t count = 0;
    for (const Game& game : m_workspace.plugins().games()) {
        count += stored(game, now, most).size();
    }
    return count;
}

std::optional<std::int64_t> PracticeDeck::next_due() {
    std::optional<std::int64_t> next;
    for (const Game& game : m_workspace.plugins().games()) {
        for (const Attachment& card : stored(game, INT64_MAX, 1)) {
            next = std::min(card.order, next.value_or(INT64_MAX));
        }
    }
    return next;
}

std::optional<std::int64_t> PracticeDeck::answer(PracticeCard card, bool is_right,
                                                 std::int64_t now) {
    if (is_right && card.streak >= std::ssize(rests)) {
        drop(card);
        return std::nullopt;
    }
    card.due =
        now + (is_right ? rests.at(static_cast<std::size_t>(card.streak)) : rest_after_failure);
    card.streak = is_right ? card.streak + 1 : 0;
    save(card);
    return card.due;
}

void PracticeDeck::drop(const PracticeCard& card) {
    m_workspace.results().detach(card.id, card_kind(card.line.game()));
}

std::vector<Attachment> PracticeDeck::stored(const Game& game, std::int64_t due_by,
                                             std::size_t most) {
    return m_workspace.results().attachments(
        {.kind = card_kind(game), .max_order = due_by, .page = {0, most}});
}

std::vector<Attachment> PracticeDeck::stored_for(const Game& game, const Position& position) {
    return m_workspace.results().attachments({.kind = card_kind(game), .id = card_id(position)});
}

void PracticeDeck::save(const PracticeCard& card) {
    Json document = new_document(card_format);
    document["start"] = card.line.start().text();
    document["moves"] = card.line.move_texts();
    document["mistake"] = card.line.current().move_text(card.mistake);
    document["values"] = values_json(card.line.current(), card.values);
    document["streak"] = card.streak;
    if (!card.import_id.empty()) {
        document["import"] = card.import_id;
    }
    m_workspace.results().attach({.id = card.id,
                                  .kind = card_kind(card.line.game()),
                                  .order = card.due,
                                  .data = json_text(document)});
}

} // namespace kansosen
