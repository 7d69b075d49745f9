// The safety map's picture and legend.

const BANDS = [
  {below: 1, name: 'under 1 s', colour: '#f2384fc0'},
  {below: 3, name: '1 to 3 s', colour: '#f58a3ca8'},
  {below: 10, name: '3 to 10 s', colour: '#f7e06e98'},
  {below: Infinity, name: 'safe for longer', colour: '#2b8fd648'},
];

const safety = {standing: make('canvas', {}), crouching: make('canvas', {}), isDone: false};

function buildSafety(level) {
  for (const picture of [safety.standing, safety.crouching]) [picture.width, picture.height] = level.safetySize;
  $('bands').append(...BANDS.map(({name, colour}) => make('li', {style: `--band: ${colour}`}, name)));
}

/** Spends a share of the frame's `dt` on the map, and paints over the old one. Returns the picture, if it is on. */
function updateSafety({thief, horde}, dt) {
  $('legend').hidden = !$('safety').checked || Boolean(horde);
  if ($('legend').hidden) return null;

  const picture = thief.crouching ? safety.crouching : safety.standing;
  const {width, height} = picture;
  const pen = picture.getContext('2d');
  const deadline = performance.now() + 0.4 * 1000 * dt;
  let slice;
  do {
    slice = call('map_safety', thief.crouching, 8);
    slice.seconds.forEach((seconds, i) => {
      const cell = [(slice.first + i) % width, Math.floor((slice.first + i) / width), 1, 1];
      pen.clearRect(...cell);
      pen.fillStyle = (BANDS.find(band => (seconds ?? Infinity) < band.below) ?? BANDS.at(-1)).colour;
      pen.fillRect(...cell);
    });
  } while (!slice.isDone && performance.now() < deadline);

  safety.isDone = slice.isDone;
  const progress = slice.isDone ? '' : ` Working: ${Math.floor(100 * slice.first / (width * height))}%`;
  setText($('legend-title'), `How long you can ${thief.crouching ? 'crouch' : 'stand'} still before you are found, ` +
                             `at the worst moment of the patrols.${progress}`);
  return picture;
}
