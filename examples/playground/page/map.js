// Draws the level. All positions are in metres.

const GEM = '#ff7ad9';
const EXIT = '#8be77a';
const centreOf = ([[left, top], [right, bottom]]) => [(left + right) / 2, (top + bottom) / 2];

/** A canvas with another shape than the level's shows the part about the thief. */
function viewOf(canvas, level, thief) {
  const pixels = [canvas.clientWidth, canvas.clientHeight];
  const scale = Math.max(pixels[0] / level.size[0], pixels[1] / level.size[1]);
  const size = pixels.map(length => length / scale);
  const corner = size.map((length, axis) => clamp(thief.at[axis] - length / 2, 0, level.size[axis] - length));
  return {scale, size, corner};
}

function drawFloor(pen, level) {
  const [width, height] = level.size;
  boxes(pen, [[[0, 0], level.size]], '#303a50');
  for (let x = 0; x < width; x += 1) line(pen, [[x, 0], [x, height]], '#ffffff09', 0.03);
  for (let y = 0; y < height; y += 1) line(pen, [[0, y], [width, y]], '#ffffff09', 0.03);
  boxes(pen, level.shadows, '#0b0e17d0');
}

function drawCone(pen, {at, cone, alert, isCamera}, isFilled) {
  if (!cone) return;
  line(pen, cone.slice(1), COLOURS[alert] + (isFilled ? '70' : 'd0'), 0.035);
  if (isCamera) line(pen, [cone[1], at, cone.at(-1)], COLOURS[alert] + '70', 0.035);
  if (!isFilled) return;
  const glow = pen.createRadialGradient(...at, 0, ...at, 12);
  glow.addColorStop(0, COLOURS[alert] + '68');
  glow.addColorStop(1, COLOURS[alert] + '14');
  polygon(pen, cone, glow);
}

function drawGem(pen, at, size) {
  const corners = [[0, -1], [0.8, 0], [0, 1], [-0.8, 0]].map(corner => along(at, corner, size));
  polygon(pen, corners, GEM);
  polygon(pen, [at, corners[3], corners[0]], '#ffffff90');
}

/** A goal that is off the screen is named at the edge, with an arrow. */
function drawGoals(pen, level, view, {thief: {hasGem, lock}, game: {isHunted}}) {
  const exit = centreOf(level.wayOut);
  boxes(pen, [level.wayOut], EXIT + (hasGem && !isHunted ? '90' : '38'));
  label(pen, isHunted ? 'barred' : 'way out', exit, EXIT, 'bold');
  if (!hasGem) {
    disc(pen, level.gem, 0.75, GEM + '30');
    drawGem(pen, level.gem, 0.45);
    pen.beginPath();
    pen.arc(...level.gem, 0.75, -Math.PI / 2, (2 * lock - 0.5) * Math.PI);
    if (lock > 0) Object.assign(pen, {strokeStyle: GEM, lineWidth: 0.16}).stroke();
    label(pen, isHunted ? 'gem, locked' : 'gem', along(level.gem, [0, 0.85]), GEM, 'bold');
  }
  const [goal, name, colour] = hasGem ? [exit, 'way out', EXIT] : [level.gem, 'gem', GEM];
  const edge = goal.map((value, axis) => clamp(value, view.corner[axis] + 0.1, view.corner[axis] + view.size[axis] - 0.1));
  if (edge[0] !== goal[0]) label(pen, edge[0] < goal[0] ? `${name} →` : `← ${name}`, edge, colour, 'bold');
  else if (edge[1] !== goal[1]) label(pen, `${name} ${edge[1] < goal[1] ? '↓' : '↑'}`, edge, colour, 'bold');
}

function drawNoise(pen, {at, reach, kind, age}, isNewest) {
  const colour = kind === 'shout' ? COLOURS.detected : INK;
  using(pen, {alpha: clamp(1 - age * age, 0, 1)}, () => {
    disc(pen, at, reach * Math.min(2 * age, 1), null, colour + '60', 0.04);
    if (!isNewest) return;
    pen.setLineDash([0.15, 0.2]);
    disc(pen, at, reach, colour + '0c', colour + 'c0', 0.05);
    label(pen, `${kind}: heard this far in the open`, along(at, [at[0] < 16 ? 1 : -1, 0], reach), colour);
  });
}

function drawCamera(pen, {at, facing}, colour) {
  const side = [-facing[1], facing[0]];
  const shape = [[-0.3, 0.24], [0.3, 0.24], [0.3, 0.1], [0.62, 0.28], [0.62, -0.28], [0.3, -0.1], [0.3, -0.24], [-0.3, -0.24]];
  polygon(pen, shape.map(([ahead, aside]) => along(along(at, facing, ahead), side, aside)), colour);
}

function drawGuard(pen, {at, facing, alert, armed, striking}, colour) {
  if (alert === 'out') line(pen, [at, along(at, facing, -0.8)], colour + '90', 0.45);
  if (armed) {
    const hand = along(at, [-facing[1], facing[0]], 0.38);
    line(pen, [hand, striking ? along(at, facing, 1.6) : along(hand, facing, 0.85)], '#fff', 0.09);
  }
  disc(pen, at, 0.36, colour, DARK);
  if (alert !== 'out') disc(pen, along(at, facing, 0.18), 0.1, DARK);
}

function drawWatcher(pen, watcher, isChosen) {
  const {at, lead, memories, route, meter} = watcher;
  const colour = COLOURS[watcher.alert];
  using(pen, {dash: [0.1, 0.16]}, () => {
    if (isChosen && route) for (const stop of route) disc(pen, stop, 0.16, '#ffffff50');
    if (lead) line(pen, [at, lead], colour + '80', 0.04);
    for (const place of memories) disc(pen, place, 0.42, null, colour);
  });
  for (const place of memories) stamp(pen, '?', place, colour);
  if (isChosen) disc(pen, at, 0.6, null, '#ffffffb0', 0.04);
  (watcher.isCamera ? drawCamera : drawGuard)(pen, watcher, colour);

  const bar = along(at, [-0.6, at[1] < 1.5 ? 1.6 : -0.9]);
  if (meter > 0) {
    line(pen, [bar, along(bar, [1.2, 0])], DARK, 0.24);
    line(pen, [bar, along(bar, [1.2 * meter, 0])], colour, 0.14);
  }
  keepClear(pen, at, [0.45, 0.45]);
  if (meter > 0) keepClear(pen, along(bar, [0.6, 0]), [0.7, 0.12]);
  const isBusy = watcher.status !== 'patrolling';
  nameFigure(pen, isBusy ? `${watcher.name}: ${watcher.status}` : watcher.name, at);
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
    using(pen, {alpha: alert === 'unaware' ? 0.55 : 1}, () => {
      Object.assign(pen, {fillStyle: colour, strokeStyle: colour, lineWidth: 0.04});
      pen.fill(bodies);
      pen.stroke(noses);
    });
  }
}

function drawStoneMark(pen, {at, stoneLanding}) {
  using(pen, {dash: [0.02, 0.3]}, () => line(pen, [at, stoneLanding], THIEF + '70', 0.06));
  for (const arm of [[0.16, 0.16], [0.16, -0.16]]) {
    line(pen, [along(stoneLanding, arm, -1), along(stoneLanding, arm)], THIEF + 'c0', 0.06);
  }
  const isApart = Math.hypot(...along(stoneLanding, at, -1)) > 2.5;
  if (isApart) label(pen, 'stone lands here', along(stoneLanding, [0, 0.6]), THIEF + 'b0');
}

function drawThief(pen, {bodyRadius}, {at, facing, crouching, striking, hurt, hasGem}) {
  if (striking) line(pen, [at, along(at, facing, 1.4)], THIEF, 0.12);
  disc(pen, at, hurt ? 1 : 0.62, hurt ? COLOURS.detected + 'a0' : THIEF + '30');
  disc(pen, at, crouching ? 0.22 : bodyRadius, THIEF);
  disc(pen, at, bodyRadius, null, '#fff');  // A guard sees the thief when any of this ring is in the cone.
  disc(pen, along(at, facing, crouching ? 0.1 : 0.18), 0.08, DARK);
  if (hasGem) drawGem(pen, along(at, facing, -0.5), 0.3);
  keepClear(pen, at, [0.45, 0.45]);
  nameFigure(pen, crouching ? 'you, crouching' : 'you', at, THIEF, 'bold');
}

/** `overlay` is the safety map's picture, if it is on. */
function drawMap(canvas, level, frame, overlay) {
  const pen = prepare(canvas);
  const view = viewOf(canvas, level, frame.thief);
  pen.scale(view.scale, view.scale);
  pen.translate(-view.corner[0], -view.corner[1]);

  clearLabels();
  drawFloor(pen, level);
  if (overlay) Object.assign(pen, {imageSmoothingEnabled: false}).drawImage(overlay, 0, 0, ...level.size);
  for (const watcher of frame.watchers) drawCone(pen, watcher, !overlay);
  boxes(pen, level.walls, '#00000050', 0.12);
  boxes(pen, level.walls, '#7684a3');
  for (const [, farCorner] of level.shadows) label(pen, 'shadow', along(farCorner, [-1.25, -0.5]), DIM);
  if (frame.horde) drawHorde(pen, frame.horde.guards);
  else drawGoals(pen, level, view, frame);
  for (const noise of frame.ripples) drawNoise(pen, noise, noise === frame.ripples.findLast(other => other.kind === noise.kind));
  drawStoneMark(pen, frame.thief);
  for (const watcher of frame.watchers) drawWatcher(pen, watcher, watcher === chosenIn(frame));
  drawThief(pen, level, frame.thief);
  drawLabels(pen);
}
