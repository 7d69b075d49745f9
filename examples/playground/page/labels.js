// The words on the map. They are drawn last, and each finds a place clear of the figures and of the others.

/* global DARK, INK, clamp */
/* exported clearLabels, drawLabels, keepClear, label, nameFigure, stamp */

const LABEL_HEIGHT = 14;

/** In CSS pixels. A box is a centre and half a size. */
const labels = {wanted: [], figures: [], placed: []};

const clearLabels = () => Object.assign(labels, {wanted: [], figures: [], placed: []});

function toScreen(pen, [x, y]) {
  const point = pen.getTransform().transformPoint({x, y});
  return [point.x / devicePixelRatio, point.y / devicePixelRatio];
}

function keepClear(pen, at, half) {
  const scale = pen.getTransform().a / devicePixelRatio;
  labels.figures.push({centre: toScreen(pen, at), half: half.map(metres => metres * scale)});
}

/** Words about a place. They are left out where there is no room. */
function label(pen, text, at, colour = INK, weight = 'normal') {
  labels.wanted.push({text, at: toScreen(pen, at), colour, weight, reach: 1});
}

/** A figure's name comes before other words, and goes as far aside as it must. */
function nameFigure(pen, text, at, colour = INK, weight = 'normal') {
  labels.wanted.unshift({text, at: toScreen(pen, at), colour, weight, reach: 8});
}

/** A sign that must stand at its very place, if at all. */
function stamp(pen, text, at, colour) {
  labels.wanted.push({text, at: toScreen(pen, at), colour, weight: 'bold', reach: 0});
}

const overlap = (a, b) => [0, 1].every(axis => Math.abs(a.centre[axis] - b.centre[axis]) < a.half[axis] + b.half[axis]);

/** The nearest free box: at the point, below or above it, or beside it. */
function placeFor(at, half, reach, size) {
  const offsets = [[0, 0]];
  for (let step = 1; step <= 2 * reach; step += 1) {
    const gap = step * LABEL_HEIGHT / 2;
    offsets.push([0, half[1] + gap], [0, -half[1] - gap], [half[0] + gap, 0], [-half[0] - gap, 0]);
  }
  const centreFor = offset => [0, 1].map(axis => clamp(at[axis] + offset[axis], half[axis] + 1, size[axis] - half[axis] - 1));
  const taken = [...labels.figures, ...labels.placed];
  return offsets.map(offset => ({centre: centreFor(offset), half})).find(box => !taken.some(other => overlap(box, other)));
}

/** The text has the same size at any zoom. */
function drawLabels(pen) {
  const size = [pen.canvas.clientWidth, pen.canvas.clientHeight];
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  Object.assign(pen, {textAlign: 'center', textBaseline: 'middle', strokeStyle: DARK, lineWidth: 3});
  for (const {text, at, colour, weight, reach} of labels.wanted) {
    if (at.some((value, axis) => value < 0 || value > size[axis])) continue;
    Object.assign(pen, {font: `${weight} 12px system-ui, sans-serif`, fillStyle: colour});
    const box = placeFor(at, [pen.measureText(text).width / 2 + 2, LABEL_HEIGHT / 2], reach, size);
    if (!box) continue;
    labels.placed.push({...box, text});
    pen.strokeText(text, ...box.centre);
    pen.fillText(text, ...box.centre);
  }
}
