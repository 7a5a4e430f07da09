#include "core/play/coach.hpp"

#include "core/analysis/reasons.hpp"
#include "core/base/language.hpp"

namespace kansosen {

Coach::Coach(Analysis analysis, Notify notify, std::function<void()> on_done)
    : m_analysis(std::move(analysis)), m_notify(std::move(notify)), m_on_done(std::move(on_done)) {}

void Coach::look_over(const LineOfPlay& line) {
    clear();
    const PlayedMove& played = line.moves().back();
    if (played.was_forced || !m_analysis.analysis().covers(line.game())) {
        return;
    }
    const LineOfPlay before = line.up_to(line.length() - 1);
    const auto hear = [this, position = before.current(), move = played.move](
                          const std::optional<GradedMoves>& moves, const std::string& error) {
        try {
            moves ? judge_move(position, moves->judge(move)) : m_notify(error);
        } catch (const Error& failure) {
            m_notify(message_of(failure));
        }
        m_on_done();
    };
    m_analysis.judge(before, played.move, hear);
}

void Coach::clear() {
    m_analysis.cancel();
    m_warning.clear();
}

void Coach::judge_move(const Position& position, const Verdict& verdict) {
    const Move move = verdict.played.move;
    if (verdict.grade != Grade::blunder) {
        return;
    }
    const std::string name = position.move_name(move, language());
    m_warning = localised(Text("Playing {1} is a blunder", name));
    for (const Explanation& found : explain(position, verdict)) {
        // A reason about the better move names it.
        const bool keeps_secret =
            found.reason.line.front() == move &&
            std::ranges::count(found.reason.arguments, position.move_text(verdict.best.move)) == 0;
        if (keeps_secret) {
            m_warning = localised(Text("Playing {1} is a blunder. {2}", name, found.text));
            break;
        }
    }
}

} // namespace kansosen
