// Keys and controls in, panels out.

const $ = id => document.getElementById(id);
const make = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};
const call = (name, ...values) => JSON.parse(Module.UTF8ToString(Module['_' + name](...values)));

const MOVES = {KeyW: [0, -1], ArrowUp: [0, -1], KeyS: [0, 1], ArrowDown: [0, 1], KeyA: [-1, 0], ArrowLeft: [-1, 0], KeyD: [1, 0], ArrowRight: [1, 0]};
const VERDICTS = {
  seen: 'Sees you', out_of_range: 'You are out of range', out_of_view: 'You are outside his view',
  too_faint: 'You are too faint to see', blocked: 'A wall is in the way', pending: 'Waiting for a ray',
};
const ZONES = ['focus', 'periphery', 'behind'];

const held = new Set();
const tapped = new Set();
let crouching = false;
let tuning;

function listenToKeys() {
  addEventListener('keydown', event => {
    const isForControl = event.target.matches('input, select, button, pre') && /Arrow|Space/.test(event.code);
    if (isForControl || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.code in MOVES || event.code === 'Space') event.preventDefault();
    held.add(event.code);
    if (!event.repeat) tapped.add(event.code);
  });
  addEventListener('keyup', event => held.delete(event.code));
  addEventListener('blur', () => held.clear());
  // After a click, the keys go back to the thief. Those who come by Tab keep their focus.
  addEventListener('pointerup', event => {
    if (event.target.closest('label, button') && !event.target.closest('select')) setTimeout(() => document.activeElement.blur());
  });
}

function retune() {
  tuning = call('retune', $('curve').selectedIndex, $('blend').selectedIndex);
  $('code').textContent = tuning.code.join('\n');
  $('copy').textContent = 'Copy';
}

function restart() {
  Module._restart($('horde').checked);
  crouching = false;
  $('rays').hidden = !$('horde').checked;
  $('story').hidden = $('horde').checked;
}

async function copyCode() {
  try {
    await navigator.clipboard.writeText($('code').textContent);
    $('copy').textContent = 'Copied';
  } catch {
    getSelection().selectAllChildren($('code'));
    $('copy').textContent = 'Selected';
  }
}

function buildControls(map) {
  map.sliders.forEach(({label, unit, min, max, step, value}, index) => {
    const input = make('input', {type: 'range', min, max, step, value});
    const output = make('output', {value: `${value} ${unit}`});
    input.oninput = () => {
      output.value = `${input.value} ${unit}`;
      Module._set_slider(index, input.valueAsNumber);
      retune();
    };
    $('sliders').append(make('label', {className: 'row'}, label, input, output));
  });
  $('curve').append(...map.curves.map(name => make('option', {}, name)));
  $('curve').selectedIndex = map.curve;
  $('curve').onchange = $('blend').onchange = retune;
  $('horde').onchange = $('restart').onclick = restart;
  $('copy').onclick = copyCode;
  $('map').onclick = event => {
    const scale = map.size[0] / $('map').clientWidth;
    Module._choose_nearest(event.offsetX * scale, event.offsetY * scale);
  };
}

function showWhy({name, alert, level, why}) {
  const times = factor => why.zone < 0 ? '–' : `× ${factor.toFixed(2)}`;
  const rows = {
    'distance': `${why.distance.toFixed(1)} m`,
    [`zone${why.zone < 0 ? '' : ': ' + ZONES[why.zone]}`]: times(why.zoneSensitivity),
    'light': times(why.light),
    'stance': times(why.stance),
    'motion': times(why.motion),
    'line of sight': times(why.clarity),
    'alarmed before': times(why.alarm),
    'meter fills': `${(100 * why.rate).toFixed(0)}% a second`,
    'time left': why.secondsLeft === null ? '∞' : `${why.secondsLeft.toFixed(1)} s`,
  };
  $('why').style.setProperty('--alert', COLOURS[alert]);
  $('who').textContent = `Why? Ask ${name}`;
  $('alert').textContent = alert;
  $('verdict').textContent = VERDICTS[why.verdict] ?? why.verdict;
  $('level').style.width = `${100 * level}%`;
  $('factors').replaceChildren(...Object.entries(rows).flatMap(([term, value]) => [make('dt', {}, term), make('dd', {}, value)]));
}

function showRays({cast, inView}) {
  $('cast').textContent = cast.toLocaleString('en');
  $('saved').textContent = Math.max(inView - cast, 0).toLocaleString('en');
  $('saving').textContent = cast > 0 ? `${(inView / cast).toFixed(1)}×` : '–';
  $('share').style.width = `${100 * cast / Math.max(inView, cast, 1)}%`;
}

function showTimeline(lines) {
  const item = ([seconds, who, what]) => make('li', {}, make('time', {}, `${seconds.toFixed(0)} s`), make('b', {}, who), ` ${what}`);
  $('timeline').replaceChildren(...lines.map(item).reverse());
}

function play(map, then) {
  requestAnimationFrame(now => {
    const move = [0, 1].map(axis => Math.sign([...held].reduce((sum, key) => sum + (MOVES[key]?.[axis] ?? 0), 0)));
    crouching = crouching !== tapped.has('KeyC');
    const running = held.has('ShiftLeft') || held.has('ShiftRight');
    const dt = Math.min(Math.max(now - then, 1) / 1000, 0.05);  // a longer step could carry the thief through a wall
    const frame = call('step', dt, ...move, running, crouching, tapped.has('Space'), tapped.has('KeyE'));
    tapped.clear();

    const chosen = frame.watchers[frame.chosen];
    drawMap($('map'), map, frame);
    drawPlot($('plot'), tuning, chosen.why.distance);
    showWhy(chosen);
    frame.horde ? showRays(frame.horde) : showTimeline(frame.timeline);
    window.lastFrame = frame;  // for the browser test, and the curious
    play(map, now);
  });
}

var Module = {
  onRuntimeInitialized() {
    const map = call('describe');
    buildControls(map);
    listenToKeys();
    retune();
    restart();
    play(map, performance.now());
  },
};
