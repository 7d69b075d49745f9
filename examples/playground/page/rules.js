// The designer's rules, and the Fit button.

/* global $, call, make, retune, saveLink */
/* exported buildRules, clearFitResults */

const MOST_RULES = 12;

function addRule(stances, stance = 0, metres = '', seconds = '') {
  const number = (ariaLabel, value) => make('input', {type: 'number', min: 0, max: 1000, step: 'any', ariaLabel, value});
  const list = make('select', {ariaLabel: 'stance'}, ...stances.map((name, value) => make('option', {value}, name)));
  list.value = stance;
  $('rules').append(make('li', {}, list, ' at ', number('metres', metres), ' m: ', number('seconds', seconds), ' s', make('p', {})));
  $('add-rule').disabled = $('rules').children.length >= MOST_RULES;
}

/** They hold only for the tuning and the rules that they were made from. */
function clearFitResults() {
  for (const result of $('fitter').querySelectorAll('li p, #fitted')) Object.assign(result, {textContent: '', className: ''});
}

/** A rule with both boxes empty is left out. Unless every other rule can be met, nothing changes. */
function fitRules() {
  clearFitResults();
  const rules = [...$('rules').children]
    .map(row => ({result: row.lastChild, values: [...row.querySelectorAll('select, input')].map(control => control.value)}))
    .filter(({values}) => values[1] !== '' || values[2] !== '');
  if (rules.length === 0 || rules.some(({values}) => values.includes(''))) {
    $('fitted').textContent = 'Not changed. Give each rule both its metres and its seconds.';
    return;
  }
  const fit = call('fit_rules', rules.flatMap(({values}) => values).join(' '));
  const complaint = fit.isMet ? retune(fit.link, false).complaint : 'A rule cannot be met.';
  saveLink();
  rules.forEach(({result}, i) =>
    Object.assign(result, {textContent: fit.results[i], className: fit.isMet || !fit.results[i] ? 'note' : 'warning'}));
  $('fitted').textContent = complaint ? `Not changed. ${complaint}` : 'Fitted. The guards, the camera, the plot and the code now use this meter.';
}

function buildRules({stances}) {
  addRule(stances, 0, 2, 0.5);
  addRule(stances, 0, 10, 5);
  addRule(stances, 1, 6, 4);
  $('add-rule').onclick = () => addRule(stances);
  $('fitter').oninput = clearFitResults;
  $('fitter').onsubmit = event => {
    event.preventDefault();
    fitRules();
  };
}
