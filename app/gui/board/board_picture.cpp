#include "gui/board/board_picture.hpp"

#include "gui/board/board_painter.hpp"
#include "gui/board/piece_painter.hpp"

#include <QFontMetricsF>

namespace kansosen::gui {
namespace {

constexpr QColor paperInk(0x1C, 0x20, 0x26);
constexpr QColor faintPaperInk(0x53, 0x5B, 0x68);

// The type is half as high as the row.
void writeRow(QPainter& painter, const QRectF& row, Qt::Alignment side, const QString& text,
              QFont::Weight weight) {
    QFont font;
    font.setWeight(weight);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    font.setPixelSize(std::max(1, qRound(row.height() / 2)));
    painter.setFont(font);
    painter.drawText(row,
                     QFontMetricsF(font).elidedText(text.simplified(), Qt::ElideRight, row.width()),
                     QTextOption(side | Qt::AlignVCenter));
}

// Seat 0 has the left half of the row, and seat 1 the right.
void paintPlayer(const BoardCanvas& canvas, const Game& game, Seat seat, const QRectF& row,
                 const QString& name) {
    const qreal height = row.height();
    const qreal middle = seat == 0 ? row.left() + height / 2 : row.right() - height / 2;
    const QRectF icon = squareAround({middle, row.center().y()}, 0.85 * height);
    const Piece piece = game.seat_piece(seat);
    paintPiece(canvas, piece, icon);
    canvas.stroke(piecePath(piece, icon), faintPaperInk, height / 50);

    const qreal inset = 1.1 * height;
    const qreal half = row.width() / 2 + height / 4;
    canvas.painter().setPen(paperInk);
    writeRow(canvas.painter(),
             seat == 0 ? row.adjusted(inset, 0, -half, 0) : row.adjusted(half, 0, -inset, 0),
             seat == 0 ? Qt::AlignLeft : Qt::AlignRight, name, QFont::DemiBold);
}

} // namespace

QImage boardPicture(const Game& game, const View& view, bool dark, int side) {
    const QSizeF size = QSizeF(view.width, view.height).scaled(side, side, Qt::KeepAspectRatio);
    return renderView(game, view, size.toSize().expandedTo({1, 1}), dark);
}

QImage captionedPicture(const Game& game, const View& view, const PictureCaption& caption,
                        int side) {
    const QImage board = boardPicture(game, view, false, side);
    const int margin = side / 30;
    const int row = side / 14;
    const int footnote = caption.occasion.isEmpty() ? 0 : 2 * row / 3;
    QImage paper(side + 2 * margin, board.height() + 2 * row + footnote + 2 * margin,
                 QImage::Format_RGB32);
    paper.fill(Qt::white);
    QPainter painter(&paper);
    const BoardCanvas canvas(painter, paper.size(), boundsOf(view), game, false);
    const QRectF players(margin, margin / 2.0, side, row);
    for (const Seat seat : {0, 1}) {
        paintPlayer(canvas, game, seat, players, caption.players.at(seat));
    }
    painter.drawImage((paper.width() - board.width()) / 2, margin + row, board);

    const QRectF result = players.translated(0, row + board.height() + margin);
    writeRow(painter, result, Qt::AlignHCenter, caption.result, QFont::DemiBold);
    painter.setPen(faintPaperInk);
    writeRow(painter, QRectF(result.bottomLeft(), QSizeF(side, footnote)), Qt::AlignHCenter,
             caption.occasion, QFont::Normal);
    return paper;
}

} // namespace kansosen::gui
