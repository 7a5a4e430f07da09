// What keeps someone from using a page: each function lists the faults among visible items.

function ancestors(item) {
    return item ? [item, ...ancestors(item.parent)] : [];
}

function label(item) {
    return item.text || item.objectName || String(item);
}

function isText(item) {
    return item.truncated !== undefined && item.text !== "";
}

function isControl(item) {
    return Boolean(item.clicked && item.down !== undefined) || item.activeFocusOnTab;
}

// `accessible` gives an item's attached Accessible object.
function nameless(items, accessible) {
    return items.filter(item => isControl(item) && !(accessible(item).name.trim() && accessible(item).role))
        .map(item => `${label(item)} has no accessible name or role`);
}

// Keys step through the moves, and Continue is also its whole card.
function unreachable(items) {
    const controls = items.filter(item => isControl(item) && item.enabled
        && !/^(move|valuedMove|variation\/\d+)\//.test(item.objectName) && item.text !== qsTranslate("UnfinishedCard", "Continue"));
    const reached = new Set;
    for (let item = controls[0]; item && !reached.has(item); item = item.nextItemInFocusChain()) {
        reached.add(item);
    }
    return controls.filter(item => !reached.has(item) || !item.activeFocusOnTab).map(item => `Tab misses ${label(item)}`);
}

// As WCAG 2 defines it.
function contrast(one, other) {
    const linear = part => part <= 0.04045 ? part / 12.92 : Math.pow((part + 0.055) / 1.055, 2.4);
    const [a, b] = [one, other].map(color => 0.2126 * linear(color.r) + 0.7152 * linear(color.g) + 0.0722 * linear(color.b) + 0.05);
    return Math.max(a / b, b / a);
}

function colorBehind(text, page) {
    const fills = ancestors(text.parent).reverse().map(item => item.background ?? item).filter(item => item.border);
    return fills.reduce((below, fill) => Qt.tint(below, fill.color), page);
}

// What is disabled is dimmed on purpose.
function faint(items, page) {
    return items.filter(item => isText(item) && ancestors(item).every(above => above.opacity === 1))
        .map(item => [item, contrast(item.color, colorBehind(item, page))])
        .filter(([, ratio]) => ratio < 4.5).map(([item, ratio]) => `"${item.text}" has a contrast of ${ratio.toFixed(2)}`);
}

// Elided, or past the edge of its card, button or window. What scrolls may be past the top or foot.
function cutOff(items) {
    return items.filter(isText).filter(text => {
        const above = ancestors(text.parent);
        const frame = above.find(item => item.background || item.flickableDirection !== undefined) ?? above[above.length - 1];
        const box = text.mapToItem(frame, 0, (text.height - text.contentHeight) / 2, text.width, text.contentHeight);
        const scrollsAcross = frame.orientation === Qt.Horizontal;
        return text.truncated || text.contentWidth > text.width + 1 || !scrollsAcross && (box.left < -1 || box.right > frame.width + 1)
            || frame.flickableDirection === undefined && (box.top < -1 || box.bottom > frame.height + 1);
    }).map(text => `"${text.text}" is cut off`);
}

// Texts of one parent that are drawn over each other.
function colliding(items) {
    const slack = 5; // A line is taller than its letters.
    const texts = items.filter(isText);
    const top = text => text.y + (text.height - text.contentHeight) / 2;
    const collide = (a, b) => a !== b && a.parent === b.parent && a.x < b.x + b.width - 1 && b.x < a.x + a.width - 1
        && top(a) < top(b) + b.contentHeight - slack && top(b) < top(a) + a.contentHeight - slack;
    return texts.filter(a => texts.some(b => collide(a, b))).map(text => `"${text.text}" runs into another text`);
}

// Texts that are drawn below or above the row or column that holds them.
function straying(items) {
    const slack = 5;
    return items.filter(text => isText(text) && text.parent.spacing !== undefined).filter(text => {
        const top = text.y + (text.height - text.contentHeight) / 2;
        return top < -slack || top + text.contentHeight > text.parent.height + slack;
    }).map(text => `"${text.text}" strays from its row`);
}
