// The safety map's picture and legend.

const BANDS = [
  {below: 1, name: 'under 1 s', colour: '#f2384fc0'},
  {below: 3, name: '1 to 3 s', colour: '#f58a3ca8'},
  {below: 10, name: '3 to 10 s', colour: '#f7e06e98'},
  {below: Infinity, name: 'over 10 s', colour: '#f4f0d860'},
  {name: 'safe for ever', colour: '#2b8fd648'},
];

const safety = {size: null, tuning: null, stances: [], isDone: false};

function buildSafety(level) {
  safety.size = level.safetySize;
  $('bands').append(...BANDS.map(({name, colour}) => make('li', {style: `--band: ${colour}`}, name)));
}

/** The map's points are the corners of the cells, and a cell shows the worst of its four. Null is safe for ever. */
function addCorner({picture, corners}, seconds) {
  const columns = safety.size[0];
  const index = corners.push(seconds ?? Infinity) - 1;
  if (index < columns || index % columns === 0) return;
  const worst = Math.min(...[0, 1, columns, columns + 1].map(back => corners[index - back]));
  const pen = picture.getContext('2d');
  pen.fillStyle = (BANDS.find(band => worst < band.below) ?? BANDS.at(-1)).colour;
  pen.fillRect(index % columns - 1, Math.floor(index / columns) - 1, 1, 1);
}

/** Spends a share of the frame's `dt` on the map. Returns the picture, if it is on. */
function updateSafety({thief, horde}, dt) {
  $('legend').hidden = !$('safety').checked || Boolean(horde);
  if ($('legend').hidden) return null;

  const [columns, rows] = safety.size;
  if (safety.tuning !== workshop.tuning) {
    safety.tuning = workshop.tuning;
    safety.stances = [0, 1].map(() => ({picture: make('canvas', {width: columns - 1, height: rows - 1}), corners: []}));
  }
  const map = safety.stances[Number(thief.crouching)];
  const deadline = performance.now() + 0.6 * 1000 * dt;
  while (map.corners.length < columns * rows && !map.fault && performance.now() < deadline) {
    const slice = call('map_safety', thief.crouching, map.corners.length);
    map.fault = slice.fault;
    for (const seconds of slice.seconds ?? []) addCorner(map, seconds);
  }

  safety.isDone = map.corners.length === columns * rows;
  const progress = safety.isDone ? '' : ` Working: ${Math.floor(100 * map.corners.length / (columns * rows))}%`;
  setText($('legend-title'), map.fault ? `There is no map for this tuning: ${map.fault}.`
    : `How long you can ${thief.crouching ? 'crouch' : 'stand'} still while all is calm, at worst, in or beside each cell.${progress}`);
  return map.picture;
}
