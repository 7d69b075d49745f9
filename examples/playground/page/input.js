// Keys, buttons and the touch stick.

const MOVES = {KeyW: [0, -1], ArrowUp: [0, -1], KeyS: [0, 1], ArrowDown: [0, 1], KeyA: [-1, 0], ArrowLeft: [-1, 0], KeyD: [1, 0], ArrowRight: [1, 0]};
const BUTTON_KEYS = {KeyC: 'crouch', KeyE: 'throw', Space: 'strike', KeyQ: 'next', KeyR: 'again'};

/** `gait` is the one that the buttons have set. Shift runs for as long as it is held. */
const input = {held: new Set(), stick: [0, 0], gait: 'walk', strikes: false, throws: false};

/** What `step` takes. A strike or a throw is given once. */
function takeControls() {
  const {held, stick, gait, strikes, throws} = input;
  const keys = [0, 1].map(axis => Math.sign([...held].reduce((sum, key) => sum + (MOVES[key]?.[axis] ?? 0), 0)));
  const runs = gait === 'run' || held.has('ShiftLeft') || held.has('ShiftRight');
  const crouches = gait === 'crouch' && !runs;
  setPressed($('run'), runs);
  setPressed($('crouch'), crouches);
  input.strikes = input.throws = false;
  return [...along(keys, stick), runs, crouches, strikes, throws];
}

/**
 * A slider keeps the arrows, and a list, a number or a tick box keeps every key, until Escape or a click elsewhere. A
 * button keeps the arrows and Space only if it was reached by Tab.
 */
function isKeptByControl({code, target}, cameByTab) {
  const isControlKey = /Arrow|Space/.test(code);
  if (target.matches('#settings :is(input, select)')) return target.type === 'range' ? isControlKey : code !== 'Escape';
  return cameByTab && isControlKey && target !== $('map') && target !== document.body;
}

function listenToKeys() {
  let cameByTab = false;
  addEventListener('pointerdown', () => { cameByTab = false; });
  addEventListener('keydown', event => {
    const {code} = event;
    if (code === 'Tab') cameByTab = true;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (isKeptByControl(event, cameByTab)) return;
    input.held.add(code);
    if (!(code in MOVES || code in BUTTON_KEYS || code === 'Escape')) return;
    event.preventDefault();
    $('map').focus({preventScroll: true});
    const button = $(BUTTON_KEYS[code]);
    if (button && !button.closest('[hidden]') && !event.repeat) button.click();
  });
  addEventListener('keyup', event => input.held.delete(event.code));
  addEventListener('blur', () => input.held.clear());
}

function listenToButtons() {
  const toggle = gait => { input.gait = input.gait === gait ? 'walk' : gait; };
  const actions = {
    crouch: () => toggle('crouch'),
    run: () => toggle('run'),
    throw: () => { input.throws = true; },
    strike: () => { input.strikes = true; },
  };
  for (const [id, act] of Object.entries(actions)) {
    // A second finger makes no click while the first holds the stick. A click with no detail came from a key.
    $(id).onpointerdown = () => { if (!$(id).disabled) act(); };
    $(id).onclick = event => { if (event.detail === 0) act(); };
  }
}

function listenToStick() {
  const stick = $('stick');
  const push = offset => {
    const length = Math.hypot(...offset);
    const [x, y] = along([0, 0], offset, Math.min(1, 36 / length));
    input.stick = length > 10 ? [x, y] : [0, 0];
    $('knob').style.translate = `${x}px ${y}px`;
  };
  stick.onpointermove = event => {
    if (!stick.hasPointerCapture(event.pointerId)) return;
    const {left, top, width, height} = stick.getBoundingClientRect();
    push([event.clientX - left - width / 2, event.clientY - top - height / 2]);
  };
  stick.onpointerdown = event => {
    stick.setPointerCapture(event.pointerId);
    stick.onpointermove(event);
  };
  stick.onpointerup = stick.onpointercancel = () => push([0, 0]);
}
