#include "gui/review/demonstration.hpp"

#include "core/base/language.hpp"
#include "core/review/review_wording.hpp"
#include "gui/common/qt_text.hpp"

namespace kansosen::gui {

Demonstration::Demonstration(std::function<bool()> step) {
    QObject::connect(&m_timer, &QTimer::timeout, [this, step = std::move(step)] {
        if (!step()) {
            m_timer.stop();
        }
    });
}

void Demonstration::begin(const LineOfPlay& line, const Verdict& verdict,
                          std::vector<Explanation> reasons) {
    m_start = line;
    m_reasons = std::move(reasons);
    const std::string best = line.current().move_name(verdict.best.move, language());
    m_reasons.push_back(
        {{.line = verdict.best.line}, localised(Text("Best play, starting with {1}", best))});
    m_index = 0;
    m_timer.start(pace);
}

void Demonstration::begin(const LineOfPlay& line, Explanation shown) {
    m_timer.stop();
    m_start = line;
    m_reasons = {std::move(shown)};
    m_index = 0;
}

void Demonstration::showNext() {
    m_index += hasNext() ? 1 : 0;
    m_timer.start(pace);
}

void Demonstration::end() {
    m_timer.stop();
    m_start.reset();
    m_reasons.clear();
}

LineOfPlay Demonstration::line() const {
    LineOfPlay whole = m_start.value();
    for (const Move move : m_reasons.at(m_index).reason.line) {
        whole.play(move);
    }
    return whole;
}

QString Demonstration::claim() const {
    return qt(m_reasons.at(m_index).text);
}

QString Demonstration::moves() const {
    return qt(
        describe_line_in_words(m_start.value().current(), m_reasons.at(m_index).reason.line, 160));
}

} // namespace kansosen::gui
