pragma Singleton

import QtQuick

// Outlines in a square of 24, as SVG paths. A segment of almost no length draws a dot.
QtObject {
    readonly property string back: "M15 5 L8 12 L15 19"
    readonly property string next: "M9 5 L16 12 L9 19"
    readonly property string up: "M7 14 L12 9 L17 14"
    readonly property string down: "M7 10 L12 15 L17 10"
    readonly property string close: "M6.5 6.5 L17.5 17.5 M17.5 6.5 L6.5 17.5"
    readonly property string check: "M5.5 12.5 L10 17 L18.5 7.5"
    readonly property string equal: "M7 9.5 L17 9.5 M7 14.5 L17 14.5"
    readonly property string plus: "M12 5 L12 19 M5 12 L19 12"
    readonly property string minus: "M5 12 L19 12"
    readonly property string more: circle(12, 5.5, 0.7) + circle(12, 12, 0.7) + circle(12, 18.5, 0.7)
    readonly property string undo: "M8.5 4.5 L4 9 L8.5 13.5 M4 9 L14.5 9 A5.25 5.25 0 0 1 14.5 19.5 L9 19.5"
    readonly property string redo: "M15.5 4.5 L20 9 L15.5 13.5 M20 9 L9.5 9 A5.25 5.25 0 0 0 9.5 19.5 L15 19.5"
    readonly property string eraser: "M8 19.5 L3.5 15 L14 4.5 L20.5 11 L12 19.5 Z M8.5 10 L15 16.5 M12 19.5 L20 19.5"
    readonly property string number: "M10 4.5 L8 19.5 M16 4.5 L14 19.5 M5 9 L20 9 M4 15 L19 15"
    readonly property string again: "M19.5 12 A7.5 7.5 0 1 1 17.6 7 M18.5 3 L18.5 8 L13.5 8"
    readonly property string turnLeft: "M4.5 12 A7.5 7.5 0 1 0 6.4 7 M5.5 3 L5.5 8 L10.5 8"
    readonly property string mirrorAcross: "M12 3 L12 21 M8 8 L3.5 12 L8 16 Z M16 8 L20.5 12 L16 16 Z"
    readonly property string mirrorDown: "M3 12 L21 12 M8 8 L12 3.5 L16 8 Z M8 16 L12 20.5 L16 16 Z"
    readonly property string fallingDiagonal: "M4.5 4.5 L19.5 19.5 M12.5 5.5 L18.5 5.5 L18.5 11.5 Z M5.5 12.5 L5.5 18.5 L11.5 18.5 Z"
    readonly property string risingDiagonal: "M4.5 19.5 L19.5 4.5 M11.5 5.5 L5.5 5.5 L5.5 11.5 Z M18.5 12.5 L18.5 18.5 L12.5 18.5 Z"
    readonly property string hint: "M9.5 17 C9.5 14 6 13 6 9 A6 6 0 0 1 18 9 C18 13 14.5 14 14.5 17 Z M10.2 20.5 L13.8 20.5"
    readonly property string review: circle(10.5, 10.5, 6.5) + "M15.3 15.3 L20.5 20.5 M7.8 12 L9.8 9.6 L11.4 11.2 L13.2 9"
    readonly property string play: "M7.5 4.5 L19.5 12 L7.5 19.5 Z"
    readonly property string pause: "M8.5 5 L8.5 19 M15.5 5 L15.5 19"
    readonly property string skip: "M5 6 L11 12 L5 18 M12.5 6 L18.5 12 L12.5 18"
    readonly property string flag: "M6 21 L6 4 L19 4 L16 8.5 L19 13 L6 13"
    readonly property string sliders: "M4 7.5 L12.5 7.5 M17.5 7.5 L20 7.5 M4 16.5 L6.5 16.5 M11.5 16.5 L20 16.5" + circle(15, 7.5, 2.5) + circle(9, 16.5, 2.5)
    readonly property string gear: cog() + circle(12, 12, 2.8)
    readonly property string games: circle(7.5, 7.5, 3) + circle(16.5, 16.5, 3) + "M14 5 L19 10 M19 5 L14 10 M5 14 L10 19 M10 14 L5 19"
    readonly property string stats: "M5.5 19.5 L5.5 13 M12 19.5 L12 4.5 M18.5 19.5 L18.5 9"
    readonly property string plugins: "M9 3 L9 7.5 M15 3 L15 7.5 M6 7.5 L18 7.5 L18 11 A6 6 0 0 1 6 11 Z M12 17 L12 21"
    readonly property string chip: "M6.5 6.5 L17.5 6.5 L17.5 17.5 L6.5 17.5 Z M10 3 L10 6.5 M14 3 L14 6.5 M10 17.5 L10 21 M14 17.5 L14 21 M3 10 L6.5 10 M3 14 L6.5 14 M17.5 10 L21 10 M17.5 14 L21 14"
    readonly property string book: "M12 6.5 C10 5 7 4.5 3.5 5 L3.5 18 C7 17.5 10 18 12 19.5 C14 18 17 17.5 20.5 18 L20.5 5 C17 4.5 14 5 12 6.5 L12 19.5"
    readonly property string branch: "M7 3.5 L7 20.5 M7 16 C7 11.5 17 13.5 17 8.5" + circle(17, 6, 2.3)
    readonly property string swap: "M4 8 L19 8 M15.5 4.5 L19 8 L15.5 11.5 M20 16 L5 16 M8.5 12.5 L5 16 L8.5 19.5"
    readonly property string pencil: "M4.5 19.5 L5.5 15 L16 4.5 L19.5 8 L9 18.5 Z M13.5 7 L17 10.5"
    readonly property string bin: "M4.5 7 L19.5 7 M9.5 7 L9.5 4 L14.5 4 L14.5 7 M6.5 7 L7.5 20 L16.5 20 L17.5 7"
    readonly property string folder: "M3.5 6 L9.5 6 L11.5 8.5 L20.5 8.5 L20.5 18.5 L3.5 18.5 Z"
    readonly property string copy: "M9 9 L20 9 L20 20 L9 20 Z M5.5 15 L4 15 L4 4 L15 4 L15 5.5"
    readonly property string paste: "M8.5 5.5 L5.5 5.5 L5.5 20.5 L18.5 20.5 L18.5 5.5 L15.5 5.5 M9 3.5 L15 3.5 L15 7.5 L9 7.5 Z"
    readonly property string save: "M12 4 L12 15 M7.5 10.5 L12 15 L16.5 10.5 M4.5 15.5 L4.5 19.5 L19.5 19.5 L19.5 15.5"
    readonly property string share: circle(6, 12, 2.5) + circle(17.5, 5.5, 2.5) + circle(17.5, 18.5, 2.5) + "M8.2 10.8 L15.3 6.7 M8.2 13.2 L15.3 17.3"
    readonly property string keyboard: "M3 6.5 L21 6.5 L21 17.5 L3 17.5 Z M7.5 10.5 L7.55 10.5 M12 10.5 L12.05 10.5 M16.5 10.5 L16.55 10.5 M8.5 14 L15.5 14"
    readonly property string shield: "M12 3.5 L19.5 6 L19.5 11.5 C19.5 16 16.5 19 12 20.5 C7.5 19 4.5 16 4.5 11.5 L4.5 6 Z"
    readonly property string target: circle(12, 12, 8.5) + circle(12, 12, 4.5) + "M12 12 L12 12.05"
    readonly property string clock: circle(12, 12, 8) + "M12 7.5 L12 12 L15 14"
    readonly property string warning: "M12 4 L21 19.5 L3 19.5 Z M12 10 L12 13.5 M12 16.5 L12 16.55"
    readonly property string people: circle(9, 8, 3.2) + "M3 19.5 A6 5.5 0 0 1 15 19.5 M15.5 5 A3.2 3.2 0 0 1 15.5 11 M18 14.8 A6 5.5 0 0 1 21 19.5"

    function circle(x: real, y: real, radius: real): string {
        const arc = `A${radius} ${radius} 0 0 1`;
        return ` M${x - radius} ${y} ${arc} ${x + radius} ${y} ${arc} ${x - radius} ${y} `;
    }

    function cog(): string {
        let outline = "";
        for (let corner = 0; corner < 24; ++corner) {
            const angle = (60 * Math.floor(corner / 4) + [-19, -12, 12, 19][corner % 4]) * Math.PI / 180;
            const radius = [6.8, 9.4, 9.4, 6.8][corner % 4];
            outline += `${corner ? "L" : "M"}${12 + radius * Math.sin(angle)} ${12 - radius * Math.cos(angle)} `;
        }
        return outline + "Z";
    }
}
