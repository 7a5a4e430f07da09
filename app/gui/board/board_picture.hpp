// Positions as pictures to be saved or copied. They need a QGuiApplication, but no window.
#pragma once

#include "core/plugins/game.hpp"

#include <QImage>

namespace kansosen::gui {

inline constexpr int usualPictureSide = 1200;

// The board alone, on a transparent ground. `side` is its longer one, in pixels.
QImage boardPicture(const Game& game, const View& view, bool dark, int side = usualPictureSide);

struct PictureCaption {
    std::array<QString, 2> players{}; // By seat.
    QString result{};
    QString occasion{}; // The event and the date. May be empty.
};

// The board on white paper, with the players above it and the rest below.
QImage captionedPicture(const Game& game, const View& view, const PictureCaption& caption,
                        int side = usualPictureSide);

} // namespace kansosen::gui
