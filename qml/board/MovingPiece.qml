import QtQuick
import Kansosen.Board

// One face of a piece on its way through a step.
PieceSprite {
    id: piece

    required property real unit
    // Of the whole step, from 0 to 1.
    required property real progress

    // A piece that travels takes most of the step. The others take turns, in a ripple.
    readonly property real span: effect === PieceSprite.Slide || effect === PieceSprite.Drop
                                 ? 0.85 : 0.6
    readonly property real time: Math.max(0, Math.min(1, (progress - delay * (1 - span)) / span))
    readonly property real eased: time * time * (3 - 2 * time)
    readonly property bool turning: effect === PieceSprite.TurnAway || effect === PieceSprite.TurnIn
    readonly property point offset: offsetAt(effect === PieceSprite.Drop ? fallen(time) : eased)

    // Speeds up, lands and bounces once.
    function fallen(share: real): real {
        const landing = 0.75;
        if (share < landing) {
            return (share / landing) ** 2;
        }
        return 1 - 0.04 * Math.sin(Math.PI * (share - landing) / (1 - landing));
    }

    x: (area.x + area.width / 2 + offset.x) * unit - width / 2
    y: (area.y + area.height / 2 + offset.y) * unit - height / 2
    width: Math.round(area.width * unit)
    height: Math.round(area.height * unit)

    opacity: {
        switch (effect) {
        case PieceSprite.Grow:
            return Math.min(1, 4 * time);
        case PieceSprite.Fade:
            return 1 - eased;
        case PieceSprite.TurnAway:
        case PieceSprite.Vanish:
            return time < 0.5 ? 1 : 0;
        case PieceSprite.TurnIn:
        case PieceSprite.Pop:
            return time < 0.5 ? 0 : 1;
        default:
            return 1;
        }
    }

    scale: {
        switch (effect) {
        case PieceSprite.Grow:
            return 1 - 0.6 * (1 - time) ** 3;
        case PieceSprite.Fade:
            return 1 - 0.3 * eased;
        case PieceSprite.Drop:
            return 1;
        default:
            return 1 + 0.12 * Math.sin(Math.PI * time); // Lifted off the board.
        }
    }

    transform: Scale {
        origin.x: piece.width / 2
        xScale: piece.turning ? Math.max(0.06, Math.abs(Math.cos(Math.PI * piece.eased))) : 1
    }
}
