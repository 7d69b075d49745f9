// The tuning controls, the link that keeps them, and the code to copy.

const workshop = {rows: [], tuning: null, longestLink: 0, saveTimer: 0};

/**
 * `change` is "path=value&...". The C++ refuses one that is not valid, and the controls then spring back. Each warning
 * stands under its own control, and marks that control's tab.
 */
function retune(change, afresh) {
  const tuning = workshop.tuning = call('retune', change, afresh);
  const refusal = tuning.complaint && !afresh ? [{path: change.split('=')[0], text: `Not changed. ${tuning.complaint}`}] : [];
  const warnings = [...refusal, ...tuning.warnings].map(({path, text}) =>
    ({text, row: workshop.rows.find(row => row.setting.path.startsWith(path)) ?? workshop.rows[0]}));
  workshop.rows.forEach((row, index) => row.show(tuning.values[index], warnings.filter(warning => warning.row === row)));
  for (const tab of $('tabs').children) {
    tab.classList.toggle('warned', warnings.some(({row}) => row.setting.tab === tab.textContent));
  }
  $('code').textContent = tuning.code;
  $('copy').textContent = 'Copy';
  $('share').textContent = 'Copy link';
  clearFitResults();
  return tuning;
}

const presentLink = () => Object.assign(new URL(location), {hash: workshop.tuning.link}).href;

/** Browsers refuse many changes of address in a short time, so the address waits for a pause. */
function saveLink() {
  clearTimeout(workshop.saveTimer);
  workshop.saveTimer = setTimeout(() => history.replaceState(null, '', presentLink()), 350);
}

/** Chat and mail programs encode a link's brackets. One that does not decode is left for the C++ to refuse. */
function decoded(link) {
  try {
    return decodeURIComponent(link);
  } catch {
    return link;
  }
}

function loadLink() {
  clearTimeout(workshop.saveTimer);
  retune(decoded(location.hash.slice(1)).slice(0, workshop.longestLink + 1), true);
  const {complaint, gone} = workshop.tuning;
  $('notice').hidden = !complaint && gone.length === 0;
  $('notice-text').textContent = complaint ? `This link is damaged, so the tuning is the default. ${complaint}`
    : `This link is from an earlier release. All of it applies, but for what wary no longer has: ${gone.join(', ')}.`;
}

/** A touch moves a slider only once it has gone sideways, so that a swipe to scroll changes nothing. */
function sliderFor({min, max, step}, change, springBack) {
  const slider = make('input', {type: 'range', min, max, step});
  let touchedAt = null;
  slider.onpointerdown = event => { touchedAt = event.pointerType === 'touch' ? [event.clientX, event.clientY] : null; };
  slider.onpointermove = event => {
    if (!touchedAt) return;
    const [across, down] = along([event.clientX, event.clientY], touchedAt, -1).map(Math.abs);
    if (across > Math.max(down, 6)) touchedAt = null;
  };
  slider.onkeydown = () => { touchedAt = null; };
  slider.oninput = () => touchedAt ? springBack() : change(slider.value);
  return slider;
}

/** A number has a slider and a box to type in. The table curve comes only from Fit. */
function controlsFor(setting, change, springBack) {
  const {choices, isFlag, label, step, unit} = setting;
  if (isFlag) return [make('input', {type: 'checkbox', oninput: ({target}) => change(target.checked)})];
  if (choices.length > 0) {
    return [make('select', {oninput: ({target}) => change(target.value)}, ...choices.map(value =>
      make('option', {value, disabled: value === 'table'}, value === 'table' ? 'from Fit' : value.replaceAll('_', ' '))))];
  }
  const box = make('input', {type: 'number', step, ariaLabel: `${label}, as a number`, onchange: () => change(box.value)});
  return [sliderFor(setting, change, springBack), box, make('span', {}, unit)];
}

function rowFor(setting) {
  const {path, label, meaning, isFlag, initial} = setting;
  let present = initial;
  const showValue = () => {
    for (const control of element.querySelectorAll('input, select')) {
      Object.assign(control, isFlag ? {checked: present === 'true'} : {value: present});
    }
  };
  const change = value => {
    retune(`${path}=${value}`, false);
    saveLink();
  };
  const controls = controlsFor(setting, change, showValue);
  controls[0].id = path;
  const idleness = make('p', {className: 'idleness'});
  const element = make('div', {className: 'setting'}, make('label', {htmlFor: path}, label), ...controls,
                       make('p', {className: 'note'}, meaning), idleness);
  const show = (value, warnings) => {
    present = value;
    showValue();
    element.classList.toggle('changed', value !== initial);
    for (const old of element.querySelectorAll('.warning')) old.remove();
    element.append(...warnings.map(({text}) => make('p', {className: 'warning', role: 'status'}, text)));
  };
  return {setting, element, idleness, show};
}

/** Marks the settings that change nothing in the game that is on. */
function showIdleness(isHorde) {
  for (const {setting, element, idleness} of workshop.rows) {
    const reason = isHorde && setting.isIdleInHorde ? 'the 1,000 guards only look and listen' : setting.whyIdle;
    element.classList.toggle('idle', reason !== '');
    idleness.textContent = reason && `No effect here: ${reason}.`;
  }
}

function openTab(name) {
  for (const button of $('tabs').children) setPressed(button, button.textContent === name);
  for (const {setting, element} of workshop.rows) element.hidden = setting.tab !== name;
  $('fitter').hidden = name !== 'Fit';
  const warned = $('settings').querySelector('.setting:not([hidden]) .warning')?.parentElement;
  $('settings').scrollTop = warned ? warned.offsetTop - $('settings').offsetTop : 0;
}

/** Where the browser refuses the clipboard, `otherwise` says what to do. */
async function copy(button, text, otherwise) {
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = 'Copied';
  } catch {
    button.textContent = otherwise();
  }
}

function buildWorkshop({settings, longestLink}) {
  workshop.longestLink = longestLink;
  workshop.rows = settings.map(rowFor);
  $('settings').append(...workshop.rows.map(row => row.element));
  const tabs = [...new Set(settings.map(setting => setting.tab)), 'Fit'];
  $('tabs').append(...tabs.map(name => make('button', {onclick: () => openTab(name)}, name)));
  openTab(tabs[0]);

  $('reset').onclick = () => {
    retune('', true);
    saveLink();
  };
  $('share').onclick = () => copy($('share'), presentLink(), () => 'Copy the address');
  $('copy').onclick = () => copy($('copy'), workshop.tuning.code, () => {
    getSelection().selectAllChildren($('code'));
    return 'Selected';
  });
  $('dismiss').onclick = () => { $('notice').hidden = true; };
  addEventListener('hashchange', loadLink);
  loadLink();
}
