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

/** The text has the same size at any zoom. It is moved to stay on the canvas, while its point is on it. */
function label(pen, text, at, colour = INK, weight = 'normal') {
  const {x, y} = pen.getTransform().transformPoint({x: at[0], y: at[1]});
  if (x < 0 || x > pen.canvas.width || y < 0 || y > pen.canvas.height) return;
  pen.save();
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.setLineDash([]);
  Object.assign(pen, {font: `${weight} 12px system-ui, sans-serif`, textAlign: 'center', textBaseline: 'middle',
                      fillStyle: colour, strokeStyle: DARK, lineWidth: 3});
  const margin = pen.measureText(text).width / 2 + 4;
  const place = [clamp(x / devicePixelRatio, margin, pen.canvas.clientWidth - margin),
                 clamp(y / devicePixelRatio, 9, pen.canvas.clientHeight - 9)];
  pen.strokeText(text, ...place);
  pen.fillText(text, ...place);
  pen.restore();
}
