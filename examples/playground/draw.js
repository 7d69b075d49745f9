// Drawing only. All positions are in metres.

const COLOURS = {unaware: '#8fb8ff', suspicious: '#ffd166', detected: '#ff5d5d', searching: '#ff9f45'};
const THIEF = '#4fe3c1';
const DARK = '#0d1119';

/** Clears a canvas at its size on the page, and scales it so that it is `width` units across. */
function prepare(canvas, width) {
  const pixels = [canvas.clientWidth, canvas.clientHeight].map(size => Math.round(size * devicePixelRatio));
  if (canvas.width !== pixels[0] || canvas.height !== pixels[1]) [canvas.width, canvas.height] = pixels;
  const pen = canvas.getContext('2d');
  pen.reset();
  pen.scale(canvas.width / width, canvas.width / width);
  pen.lineJoin = pen.lineCap = 'round';
  return pen;
}

const along = ([x, y], [dx, dy], length) => [x + dx * length, y + dy * length];

function trace(pen, points) {
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
}

function line(pen, points, colour, width) {
  trace(pen, points);
  Object.assign(pen, {strokeStyle: colour, lineWidth: width}).stroke();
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

function label(pen, text, [x, y]) {
  pen.save();
  pen.translate(x, y);
  pen.scale(1 / 32, 1 / 32);  // browsers will not draw a font of under a pixel
  Object.assign(pen, {font: '12px system-ui, sans-serif', textAlign: 'center', fillStyle: '#e8ecf5', strokeStyle: DARK, lineWidth: 3});
  pen.strokeText(text, 0, 0);
  pen.fillText(text, 0, 0);
  pen.restore();
}

function drawFloor(pen, map) {
  const [width, height] = map.size;
  boxes(pen, [[[0, 0], map.size]], '#2a3245');
  for (let x = 0; x < width; x += 1) line(pen, [[x, 0], [x, height]], '#ffffff09', 0.03);
  for (let y = 0; y < height; y += 1) line(pen, [[0, y], [width, y]], '#ffffff09', 0.03);
  boxes(pen, map.shadows, '#0b0e17c0');
}

function drawCone(pen, {at, cone, alert}) {
  const glow = pen.createRadialGradient(...at, 0, ...at, 12);
  glow.addColorStop(0, COLOURS[alert] + '70');
  glow.addColorStop(1, COLOURS[alert] + '14');
  line(pen, cone.slice(1), COLOURS[alert] + '70', 0.035);
  trace(pen, cone);
  Object.assign(pen, {fillStyle: glow}).fill();
}

function drawWatcher(pen, watcher, isChosen) {
  const {at, facing, lastKnown} = watcher;
  const colour = COLOURS[watcher.alert];
  if (lastKnown) {
    pen.setLineDash([0.1, 0.16]);
    line(pen, [at, lastKnown], colour + '80', 0.04);
    disc(pen, lastKnown, 0.42, null, colour);
    pen.setLineDash([]);
    label(pen, '?', along(lastKnown, [0, 1], 0.14));
  }
  if (watcher.armed) {
    const hand = along(at, [-facing[1], facing[0]], 0.38);
    line(pen, [hand, watcher.striking ? along(at, facing, 1.6) : along(hand, facing, 0.85)], '#fff', 0.09);
  }
  if (isChosen) disc(pen, at, 0.56, null, '#ffffffb0', 0.04);
  disc(pen, at, 0.36, colour, DARK);
  disc(pen, along(at, facing, 0.18), 0.1, DARK);

  const bar = along(at, [-0.6, at[1] < 1.5 ? 1.35 : -0.85], 1);
  line(pen, [bar, along(bar, [1, 0], 1.2)], DARK, 0.22);
  if (watcher.level > 0) line(pen, [bar, along(bar, [1, 0], 1.2 * watcher.level)], colour, 0.13);
  label(pen, [watcher.name, watcher.status].filter(Boolean).join(': '), along(at, [0, 1], 1.02));
}

function drawHorde(pen, guards) {
  for (const [alert, colour] of Object.entries(COLOURS)) {
    const [bodies, noses] = [new Path2D(), new Path2D()];
    for (const [at, facing] of guards.filter(guard => guard[2] === alert)) {
      bodies.moveTo(...at);
      bodies.arc(...at, 0.1, 0, 2 * Math.PI);
      noses.moveTo(...at);
      noses.lineTo(...along(at, facing, 0.26));
    }
    Object.assign(pen, {fillStyle: colour, strokeStyle: colour, lineWidth: 0.04, globalAlpha: alert === 'unaware' ? 0.55 : 1});
    pen.fill(bodies);
    pen.stroke(noses);
  }
  pen.globalAlpha = 1;
}

function drawThief(pen, {at, facing, crouching, striking, hurt}) {
  if (striking) line(pen, [at, along(at, facing, 1.4)], THIEF, 0.12);
  disc(pen, at, 0.6, THIEF + '22');
  disc(pen, at, crouching ? 0.25 : 0.36, hurt ? '#fff' : THIEF, DARK);
  disc(pen, along(at, facing, crouching ? 0.11 : 0.18), 0.08, DARK);
}

function drawMap(canvas, map, frame) {
  const pen = prepare(canvas, map.size[0]);
  drawFloor(pen, map);
  for (const watcher of frame.watchers) drawCone(pen, watcher);
  boxes(pen, map.walls, '#00000050', 0.12);
  boxes(pen, map.walls, '#7684a3');
  for (const [at, radius, age] of frame.ripples) disc(pen, at, radius * age, null, `rgba(255, 255, 255, ${0.6 * (1 - age)})`);
  if (frame.horde) drawHorde(pen, frame.horde.guards);
  frame.watchers.forEach((watcher, index) => drawWatcher(pen, watcher, index === frame.chosen));
  drawThief(pen, frame.thief);
}

/** `distance` marks where the thief is from the chosen guard. */
function drawPlot(canvas, tuning, distance) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  const pen = prepare(canvas, width);
  const longest = Math.ceil(Math.max(...tuning.crouching, ...tuning.standing) / 4) * 4;
  const x = metres => 36 + (width - 54) * metres / tuning.metres;
  const y = seconds => height - 20 - (height - 28) * seconds / longest;

  Object.assign(pen, {font: '11px system-ui, sans-serif', fillStyle: '#93a0bd'});
  for (let tick = 0; tick <= 4; tick += 1) {
    const [metres, seconds] = [tuning.metres * tick / 4, longest * tick / 4];
    line(pen, [[x(0), y(seconds)], [x(tuning.metres), y(seconds)]], '#2b3449', 1);
    Object.assign(pen, {textAlign: 'right'}).fillText(`${seconds} s`, x(0) - 6, y(seconds) + 4);
    Object.assign(pen, {textAlign: 'center'}).fillText(`${metres} m`, x(metres), height - 4);
  }
  if (distance <= tuning.metres) line(pen, [[x(distance), y(0)], [x(distance), y(longest)]], '#ffffff50', 1);
  [['crouching', COLOURS.unaware], ['standing', THIEF]].forEach(([stance, colour], row) => {
    const times = tuning[stance];
    const points = times.flatMap((seconds, i) => seconds === null ? [] : [[x(tuning.metres * i / (times.length - 1)), y(seconds)]]);
    line(pen, points, colour, 2);
    Object.assign(pen, {textAlign: 'left', fillStyle: colour}).fillText(stance, x(0) + 6, 24 + 15 * row);
  });
}
