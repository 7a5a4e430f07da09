import QtQuick
import Kansosen.Board

// One face of a piece on its way through a step.
PieceSprite {
    id: piece

    required property real unit
    // Of the whole step, from 0 to 1.
    required property real progress

    // When counters reach their heap, or a piece the place where it changes.
    readonly property real arrival: 0.4 + 0.48 * delay
    readonly property real time: {
        switch (effect) {
        case PieceSprite.Carry:
            return timeBetween(0.3 * delay, arrival);
        case PieceSprite.Glide:
            return timeBetween(0, arrival);
        case PieceSprite.Vanish:
        case PieceSprite.Pop:
            return timeBetween(arrival - 0.12, arrival + 0.12);
        case PieceSprite.Slide:
        case PieceSprite.Drop:
            return timeBetween(0.15 * delay, 0.85 + 0.15 * delay);
        default:
            return timeBetween(0.4 * delay, 0.6 + 0.4 * delay); // Pieces take turns, in a ripple.
        }
    }
    readonly property real eased: time * time * (3 - 2 * time)
    readonly property bool turning: effect === PieceSprite.TurnAway || effect === PieceSprite.TurnIn
    readonly property point offset: offsetAt(effect === PieceSprite.Drop ? fallen(time) : eased)

    function timeBetween(start: real, end: real): real {
        return Math.max(0, Math.min(1, (progress - start) / (end - start)));
    }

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
        case PieceSprite.Carry:
        case PieceSprite.Glide:
            return time < 1 ? 1 : 0;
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
        case PieceSprite.Vanish:
            return 1;
        case PieceSprite.Carry:
            return 1 + 0.5 * Math.sin(Math.PI * time);
        default:
            return 1 + 0.12 * Math.sin(Math.PI * time); // Lifted off the board.
        }
    }

    transform: Scale {
        origin.x: piece.width / 2
        xScale: piece.turning ? Math.max(0.06, Math.abs(Math.cos(Math.PI * piece.eased))) : 1
    }
}
