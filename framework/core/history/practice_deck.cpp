#include "core/history/practice_deck.hpp"

#include "core/analysis/values_json.hpp"
#include "core/history/attachment_formats.hpp"

namespace kansosen {
namespace {

// Cards of other rules, or of a game that is missing, wait where no query meets them.
std::string card_kind_name(const Game& game) {
    return "card/" + game.id() + "/" + std::to_string(game.rules_version());
}

std::string card_id(const Position& position) {
    std::uint64_t hash = 0;
    for (const char letter : position.text_without_history()) {
        hash = mix(hash + static_cast<unsigned char>(letter));
    }
    return "card-" + std::to_string(hash);
}

int streak_in(const Json& document) {
    return static_cast<int>(integer_field(document, "streak", 0, 1000));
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
            streak_in(document),
            stored.order,
            document.contains("import") ? text_field(document, "import") : "",
            read_source(document)};
}

AttachmentKind card_kind(const Game& game, std::vector<PracticeCard>* found = nullptr) {
    return {card_kind_name(game), Text("A practice card"), [game, found](const Attachment& stored) {
                PracticeCard card = read_card(game, stored);
                if (found != nullptr) {
                    found->push_back(std::move(card));
                }
            }};
}

std::vector<std::size_t> worst_plies(const AnalysedGame& review, Seat seat) {
    std::vector<std::size_t> plies = review.plies_to_learn_from(seat);
    std::ranges::stable_sort(plies, std::greater(),
                             [&](std::size_t ply) { return review.verdict(ply).value().cost; });
    plies.resize(std::min(plies.size(), PracticeDeck::most_from_a_game));
    return plies;
}

} // namespace

PracticeCard PracticeCard::at(LineOfPlay line, Move mistake, MoveValues values) {
    std::string id = card_id(line.current());
    return {std::move(id), std::move(line), mistake, std::move(values)};
}

PracticeCard PracticeCard::from(const AnalysedGame& review, const LineOfPlay& line,
                                std::size_t ply) {
    return {.id = card_id(line.at(ply)),
            .line = line.up_to(ply),
            .mistake = line.moves().at(ply).move,
            .values = review.moves_at(line, ply).value().values(),
            .source = review.source()};
}

void PracticeDeck::add_mistakes(const AnalysedGame& review, Seat seat, std::int64_t now) {
    add(review, seat, now, review.match().record().origin != Origin::imported);
}

void PracticeDeck::top_up(const AnalysedGame& review, Seat seat, std::int64_t now) {
    add(review, seat, now, false);
}

void PracticeDeck::add(const AnalysedGame& review, Seat seat, std::int64_t now,
                       bool restarts_known) {
    const Record& record = review.match().record();
    for (const std::size_t ply : worst_plies(review, seat)) {
        PracticeCard card = PracticeCard::from(review, review.line(), ply);
        card.due = now;
        card.import_id = record.origin == Origin::imported ? record.id : "";
        if (restarts_known || cards_for(card.line.game(), card.line.current()).empty()) {
            save(card);
        }
    }
}

void PracticeDeck::revise(const AnalysedGame& review, Seat seat) {
    const LineOfPlay& line = review.line();
    for (std::size_t ply = 0; ply < line.length(); ++ply) {
        if (line.moves()[ply].seat != seat || line.moves()[ply].was_forced) {
            continue;
        }
        for (PracticeCard card : cards_for(line.game(), line.at(ply))) {
            if (card.mistake != line.moves()[ply].move) {
                continue;
            }
            const PracticeCard old = card;
            if (!review.verdict(ply).value_or(Verdict()).is_worth_learning()) {
                drop(card);
                continue;
            }
            card.values = review.moves_at(line, ply).value().values();
            card.source = review.source();
            if (card.values != old.values || card.source != old.source) {
                save(card);
            }
        }
    }
}

void PracticeDeck::withdraw(const Match& import) {
    for (std::size_t ply = 0; ply < import.line().length(); ++ply) {
        for (const PracticeCard& card : cards_for(import.game(), import.line().at(ply))) {
            if (card.import_id == import.record().id) {
                drop(card);
            }
        }
    }
}

std::vector<PracticeCard> PracticeDeck::due(std::int64_t now, std::size_t most,
                                            const std::string& game) {
    std::vector<PracticeCard> cards;
    for (const Game& installed : m_store.plugins().games()) {
        if (game.empty() || installed.id() == game) {
            m_store.attachments().read(card_kind(installed, &cards),
                                       {.max_order = now, .page = {0, most}});
        }
    }
    std::ranges::stable_sort(cards, {}, &PracticeCard::due);
    cards.erase(cards.begin() + static_cast<std::ptrdiff_t>(std::min(cards.size(), most)),
                cards.end());
    return cards;
}

std::vector<std::pair<Game, std::size_t>> PracticeDeck::due_counts(std::int64_t now,
                                                                   std::size_t most) {
    std::vector<std::pair<Game, std::size_t>> counts;
    for (const Game& game : m_store.plugins().games()) {
        if (const std::size_t count = stored(game, now, most).size(); count > 0) {
            counts.emplace_back(game, count);
        }
    }
    return counts;
}

std::optional<std::int64_t> PracticeDeck::next_due() {
    std::optional<std::int64_t> next;
    for (const Game& game : m_store.plugins().games()) {
        for (const Attachment& card : stored(game, INT64_MAX, 1)) {
            next = std::min(card.order, next.value_or(INT64_MAX));
        }
    }
    return next;
}

void PracticeDeck::bring_forward(std::int64_t now,
                                 const std::function<std::int64_t(int streak)>& latest_for) {
    for (const Game& game : m_store.plugins().games()) {
        std::vector<Attachment> late;
        // Without replaying each card, because this looks at the whole deck.
        AttachmentKind kind = card_kind(game);
        kind.read = [&](const Attachment& stored) {
            const std::int64_t latest =
                latest_for(streak_in(parse_document(stored.data, card_format)));
            if (stored.order > latest) {
                late.emplace_back(stored).order = latest;
            }
        };
        m_store.attachments().read(kind, {.min_order = now});
        for (const Attachment& card : late) {
            m_store.attachments().write(card_kind(game), card);
        }
    }
}

void PracticeDeck::drop(const PracticeCard& card) {
    m_store.results().detach(card.id, card_kind_name(card.line.game()));
}

std::vector<Attachment> PracticeDeck::stored(const Game& game, std::int64_t due_by,
                                             std::size_t most) {
    return m_store.results().attachments(
        {.kind = card_kind_name(game), .max_order = due_by, .page = {0, most}});
}

std::vector<PracticeCard> PracticeDeck::cards_for(const Game& game, const Position& position) {
    std::vector<PracticeCard> cards;
    m_store.attachments().read(card_kind(game, &cards), {.id = card_id(position)});
    return cards;
}

void PracticeDeck::save(const PracticeCard& card) {
    Json document = new_document(card_format);
    put_source(document, card.source);
    document["start"] = card.line.start().text();
    document["moves"] = card.line.move_texts();
    document["mistake"] = card.line.current().move_text(card.mistake);
    document["values"] = values_json(card.line.current(), card.values);
    document["streak"] = card.streak;
    if (!card.import_id.empty()) {
        document["import"] = card.import_id;
    }
    m_store.attachments().write(card_kind(card.line.game()),
                                {.id = card.id, .order = card.due, .data = json_text(document)});
}

} // namespace kansosen
