// The tuning controls, the link that keeps them, and the code to copy.

const LONGEST_LINK = 10_000;  // more than every setting together

const workshop = {rows: [], tuning: null};

/** `change` is "path=value&...". The C++ refuses one that is not valid, and the controls then spring back. */
function retune(change, afresh) {
  const tuning = workshop.tuning = call('retune', change, afresh);
  workshop.rows.forEach((row, index) => row.show(tuning.values[index]));
  $('code').textContent = tuning.code;
  const refusal = tuning.complaint && !afresh ? [`Not changed. ${tuning.complaint}`] : [];
  $('warnings').replaceChildren(...[...refusal, ...tuning.warnings].map(text => make('li', {}, text)));
  $('copy').textContent = 'Copy';
  $('share').textContent = 'Copy link';
}

function saveLink() {
  const url = new URL(location);
  url.hash = workshop.tuning.link;
  history.replaceState(null, '', url);
}

function loadLink() {
  retune(location.hash.slice(1, LONGEST_LINK), true);
  const {complaint} = workshop.tuning;
  $('notice').hidden = !complaint;
  $('notice-text').textContent = complaint ? `This link is damaged, so the tuning is the default. ${complaint}` : '';
}

function controlFor({choices, isFlag, min, max, step}) {
  if (choices.length > 0) return make('select', {}, ...choices.map(value => make('option', {value}, value.replaceAll('_', ' '))));
  return make('input', isFlag ? {type: 'checkbox'} : {type: 'range', min, max, step});
}

function rowFor(setting) {
  const {path, tab, label, meaning, unit, isFlag, initial} = setting;
  const control = Object.assign(controlFor(setting), {id: path, onchange: saveLink});
  control.oninput = () => retune(`${path}=${isFlag ? control.checked : control.value}`, false);
  const output = make('output', {});
  const element = make('div', {className: 'setting'}, make('label', {htmlFor: path}, label), control,
                       ...control.type === 'range' ? [output] : [], make('p', {className: 'note'}, meaning));
  const show = value => {
    Object.assign(control, isFlag ? {checked: value === 'true'} : {value});
    output.value = value + unit;
    element.classList.toggle('changed', value !== initial);
  };
  return {tab, element, show};
}

function openTab(name) {
  for (const button of $('tabs').children) setPressed(button, button.textContent === name);
  for (const {tab, element} of workshop.rows) element.hidden = tab !== name;
  $('settings').scrollTop = 0;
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

function buildWorkshop({settings}) {
  workshop.rows = settings.map(rowFor);
  $('settings').append(...workshop.rows.map(row => row.element));
  const tabs = [...new Set(settings.map(setting => setting.tab))];
  $('tabs').append(...tabs.map(name => make('button', {onclick: () => openTab(name)}, name)));
  openTab(tabs[0]);

  $('reset').onclick = () => {
    retune('', true);
    saveLink();
  };
  $('share').onclick = () => copy($('share'), location.href, () => 'Copy the address');
  $('copy').onclick = () => copy($('copy'), workshop.tuning.code, () => {
    getSelection().selectAllChildren($('code'));
    return 'Selected';
  });
  $('dismiss').onclick = () => { $('notice').hidden = true; };
  addEventListener('hashchange', loadLink);
  loadLink();
}
