// Shapes on a canvas.

const COLOURS = {unaware: '#8fb8ff', suspicious: '#ffd166', detected: '#ff5d5d', searching: '#ff9f45', out: '#9aa7c4'};
const THIEF = '#4fe3c1';
const INK = '#e8ecf5';
const DIM = '#9aa7c4';
const DARK = '#0d1119';

/** Clears a canvas at its size on the page. The pen then draws in CSS pixels. */
function prepare(canvas) {
  const pixels = [canvas.clientWidth, canvas.clientHeight].map(size => Math.round(size * devicePixelRatio));
  if (canvas.width !== pixels[0] || canvas.height !== pixels[1]) [canvas.width, canvas.height] = pixels;
  const pen = canvas.getContext('2d');
  pen.resetTransform();
  pen.clearRect(0, 0, ...pixels);
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.lineJoin = pen.lineCap = 'round';
  return pen;
}

const along = ([x, y], [dx, dy], length = 1) => [x + dx * length, y + dy * length];
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

function trace(pen, points) {
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
}

function line(pen, points, colour, width) {
  trace(pen, points);
  Object.assign(pen, {strokeStyle: colour, lineWidth: width}).stroke();
}

function polygon(pen, points, fill) {
  trace(pen, points);
  Object.assign(pen, {fillStyle: fill}).fill();
}

function disc(pen, at, radius, fill, stroke, width = 0.06) {
  pen.beginPath();
  pen.arc(...at, radius, 0, 2 * Math.PI);
  if (fill) Object.assign(pen, {fillStyle: fill}).fill();
  if (stroke) Object.assign(pen, {strokeStyle: stroke, lineWidth: width}).stroke();
}

function boxes(pen, list, colour, drop = 0) {
  pen.fillStyle = colour;
  for (const [[left, top], [right, bottom]] of list) pen.fillRect(left + drop, top + drop, right - left, bottom - top);
}

/** Draws with some of the pen's settings changed. */
function using(pen, {dash = [], alpha = 1}, draw) {
  pen.save();
  pen.setLineDash(dash);
  pen.globalAlpha = alpha;
  draw();
  pen.restore();
}
