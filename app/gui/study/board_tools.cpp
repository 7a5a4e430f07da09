#include "gui/study/board_tools.hpp"

namespace kansosen::gui {
namespace {

constexpr const char* moveNumbersKey = "move-numbers";

} // namespace

BoardTools::BoardTools(Services& services, ReviewController& review, QObject* parent)
    : QObject(parent), m_services(services), m_review(review) {
    review.display()->lineBoard().setNumbered(numbered());
    connect(&review, &ReviewController::graded, this, &BoardTools::studyGame);
    connect(&board(), &BoardModel::sceneChanged, this, &BoardTools::changed);
}

bool BoardTools::numbered() const {
    return m_services.workspace.preferences().get(moveNumbersKey) == "true";
}

void BoardTools::setNumbered(bool numbered) {
    m_services.workspace.preferences().set(moveNumbersKey, numbered ? "true" : "false");
    m_services.attempt([&] { m_review.display()->lineBoard().setNumbered(numbered); });
    emit changed();
}

QString BoardTools::normalNote() const {
    if (m_isNormal) {
        return tr("This game already lies the standard way.");
    }
    // Or else the copy of a game in progress would give free hints.
    return canNormalise()
               ? tr("Normalising opens a copy that lies the standard way, with its moves renamed. "
                    "The game itself stays as it was played.")
               : tr("A game in progress can be normalised once you have tapped Analyse.");
}

void BoardTools::turn(Way way) {
    constexpr std::array ways{Turning{.swaps_axes = true, .swaps_top_and_bottom = true},
                              quarter_turn,
                              Turning{.swaps_left_and_right = true},
                              Turning{.swaps_top_and_bottom = true},
                              Turning{.swaps_axes = true},
                              Turning{true, true, true}};
    m_services.attempt([&] { board().setTurning(board().turning().then(ways.at(way))); });
}

void BoardTools::normalise() {
    if (!canNormalise()) {
        return;
    }
    m_services.attempt([this] {
        const std::size_t ply = m_review.gamePly();
        emit reviewWanted(m_normaliser.normalised(*m_review.review()));
        m_review.goToGame(static_cast<int>(ply));
    });
}

void BoardTools::studyGame() {
    m_canNumber = false;
    m_isNormal = true;
    m_services.attempt([this] {
        const LineOfPlay& line = m_review.review()->line();
        m_canNumber = m_review.display()->lineBoard().canBeNumbered(line);
        m_isNormal = m_normaliser.is_normal(line);
    });
    emit changed();
}

} // namespace kansosen::gui
