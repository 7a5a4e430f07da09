#include "gui/review/review_card.hpp"

#include "core/analysis/value_wording.hpp"
#include "core/exchange/game_summary.hpp"
#include "core/record/clock.hpp"
#include "core/record/wording.hpp"
#include "core/review/review_wording.hpp"
#include "gui/common/qt_text.hpp"

namespace kansosen::gui {
namespace {

void adviseAt(ReviewCard& card, const AnalysedGame& review, const LineOfPlay& line) {
    const Seat you = review.match().own_seat();
    if (line.current().is_over()) {
        card.advice = qt(describe_ending(line.game(), {}, line.current(), you));
    } else if (const std::optional<GradedMoves> moves = review.moves_at(line, line.length())) {
        card.setAdvice(line, moves->best(), you);
    }
}

} // namespace

void ReviewCard::setVerdict(const Verdict& verdict) {
    isGood = verdict.grade == Grade::best;
    isDoubtful = verdict.grade == Grade::inaccuracy;
    isBad = verdict.is_mistake();
}

void ReviewCard::setReasons(const std::vector<Explanation>& found) {
    // The most telling, and the last, which is the cost. "Show me" goes through them all.
    reasons.clear();
    reasonCodes.clear();
    for (std::size_t index = 0; index < found.size(); ++index) {
        reasonCodes << qt(found[index].reason.code);
        if (index == 0 || index + 1 == found.size()) {
            addSentence(tr("%1.").arg(qt(found[index].text)));
        }
    }
}

void ReviewCard::addSentence(const QString& sentence) {
    //: One sentence after another.
    reasons = tr("%1 %2").arg(reasons, sentence).trimmed();
}

void ReviewCard::setAdvice(const LineOfPlay& line, const MoveValue& best, Seat you) {
    advice = qt(describe_advice(line.game(), line.current(), best, you));
    setProved(is_proved(best));
}

void ReviewCard::setProved(bool proved) {
    isProved = proved;
    basis = isProved ? tr("Proved") : tr("Estimate");
}

ImportHeading importHeading(const Match& match, const Registry& plugins) {
    ImportHeading heading;
    if (match.record().origin != Origin::imported) {
        return heading;
    }
    const GameSummary summary = summary_of(plugins, match);
    heading.isImported = true;
    heading.hasMoves = match.line().length() > 0;
    heading.title = qt(summary.title);
    heading.occasion = qt(summary.occasion);
    heading.result = qt(summary.result);
    heading.ownSeat = match.own_seat();
    for (const Seat seat : {0, 1}) {
        const QString side = qt(match.game().seat_name(seat));
        const QString name = qt(describe_player(plugins, match.game(), match.record(), seat));
        heading.sides << (name == side ? side : ReviewCard::tr("%1: %2").arg(side, name));
    }
    return heading;
}

ReviewCard summaryCard(const LiveReview& live, const Registry& plugins, bool isAnalysed) {
    const AnalysedGame& review = live.review();
    const Match& match = review.match();
    const Record& record = match.record();
    const Seat you = match.own_seat();
    ReviewCard card;
    card.headline = record.ending
                        ? qt(describe_ending(match.game(), *record.ending, match.position(), you))
                        : ReviewCard::tr("The game so far");
    if (!isAnalysed) {
        card.reasons =
            ReviewCard::tr("Step through it freely. Analysing it now makes it an assisted game.");
        return card;
    }
    if (match.line().length() == 0 && !match.position().is_over() && you == nobody) {
        if (!record.ending) {
            card.headline = ReviewCard::tr("%1 to move")
                                .arg(qt(match.game().seat_name(match.position().to_move())));
        }
        card.reasons = ReviewCard::tr("Try moves on the board, or play on against the computer.");
        adviseAt(card, review, match.line());
        return card;
    }
    if (!live.analysis().is_complete()) {
        card.reasons = ReviewCard::tr("Reviewing, from the last move back… %1%")
                           .arg(qRound(100 * live.analysis().share_done()));
        return card;
    }
    QStringList lines;
    for (const Seat seat : {std::max(you, 0), other(std::max(you, 0))}) {
        const QString name = qt(describe_player(plugins, match.game(), record, seat));
        lines << ReviewCard::tr("%1: %2").arg(name,
                                              qt(describe_errors(performance_of(review, seat))));
    }
    card.reasons = lines.join('\n');
    if (!match.position().is_over()) {
        adviseAt(card, review, match.line());
    }
    return card;
}

ReviewCard moveCard(const AnalysedGame& review, std::size_t ply, bool isAnalysed) {
    const LineOfPlay& line = review.line();
    ReviewCard card;
    if (const std::optional<Verdict> verdict = review.verdict(ply);
        verdict && verdict->grade != Grade::forced) {
        card.headline = qt(verdict_headline(line, ply, *verdict));
        card.setVerdict(*verdict);
        card.setReasons(review.reasons(line, ply));
        if (const std::string time = describe_time_spent(review.match().record(), ply);
            !time.empty() && (card.isBad || card.isDoubtful)) {
            card.addSentence(ReviewCard::tr("%1.").arg(qt(time)));
        }
        card.setAdvice(line.up_to(ply), verdict->best, review.match().own_seat());
        card.setProved(verdict->is_proved());
        return card;
    }
    card.headline = qt(describe_move(line, ply + 1, review.match().own_seat()));
    if (ply < review.first_graded()) {
        card.reasons = ReviewCard::tr("It is part of a dealt opening, so it is not graded.");
        adviseAt(card, review, line.up_to(ply));
    } else if (line.moves()[ply].was_forced) {
        card.reasons = ReviewCard::tr("There was no choice, so it is not graded.");
        adviseAt(card, review, line.up_to(ply));
    } else if (isAnalysed) {
        card.reasons = ReviewCard::tr("Looking at it…");
    }
    return card;
}

ReviewCard variationCard(const AnalysedGame& review, const LineOfPlay& line, std::size_t ply) {
    ReviewCard card;
    const QString move = qt(line.name_at(ply - 1));
    card.headline = ReviewCard::tr("Variation: %1").arg(move);
    if (const std::optional<Verdict> verdict = review.verdict(line, ply - 1)) {
        card.headline =
            ReviewCard::tr("Variation: %1 (%2)").arg(move, qt(grade_label(verdict->grade)));
        card.setVerdict(*verdict);
        card.setReasons(review.reasons(line, ply - 1));
    }
    adviseAt(card, review, line.up_to(ply));
    return card;
}

} // namespace kansosen::gui
