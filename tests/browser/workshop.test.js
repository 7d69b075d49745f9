// The sliders and all that follows them: the plot, the code, the link and the warnings.

import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {test} from 'node:test';
import {open} from './page.js';
import {inBuild, inProject} from './places.js';

const FAR = 'guard.senses.awareness.threat.far_seconds';

async function tune(you) {
  await (await you.control('Sight', 'focus range')).fill('15');
  await (await you.control('Meter', 'far seconds')).fill('12');
  await (await you.control('Meter', 'curve easing')).selectOption('linear');
  await (await you.control('Meter', 'blend')).selectOption('times');
  await (await you.control('Camera', 'raises alarm')).uncheck();
  await you.wait(0.05);
}

test('the plot follows the sliders', async t => {
  const you = await open(t);
  await tune(you);
  // A line from 0.25 s at 1.5 m to 12 s at 15 m.
  const at = metres => (0.25 + 11.75 * (metres - 1.5) / 13.5).toFixed(1);
  assert.match(await you.text('#readout'), RegExp(`at 4 mat 8 mstanding, lit[\\d.]+ s .${at(4)}.[\\d.]+ s .${at(8)}.`));
});

test('the plot is the camera\'s while the camera is chosen', async t => {
  const you = await open(t);
  await you.ask('camera');
  assert.match(await you.text('#plot-title'), /the camera/);
  assert.match(await you.text('#readout'), /at 4 mat 8 mstanding, lit[\d.]+ s[\d.]+ scrouching/);
  await you.ask('Bram');
  assert.match(await you.text('#readout'), /at 3 mat 6 m/);
});

test('the code puts the changes first, and gives the same tuning when it is run', async t => {
  const you = await open(t);
  await tune(you);
  assert.match((await you.text('#code')).split('\n').slice(4, 9).join(), /range = 15;.*far_seconds = 12;.*Easing::linear;.*Blend::times;.*= false;/);
  await you.control('Fit', 'metres');
  await you.page.click('#fit');
  const code = await you.text('#code');
  assert.match(code, /Easing::table/);

  const program = `${code}
    #include "playground/link.hpp"
    #include <iostream>
    int main() {
      const Tuning t = make_tuning();
      std::cout << playground::link_of({t.guard, t.lens, t.sweep});
    }`;
  execFileSync('c++', ['-std=c++17', '-Wall', '-Wextra', '-Werror', '-I', inProject('include'), '-I', inProject('examples'), '-xc++', '-', '-o', inBuild('copied')], {input: program});
  assert.equal(String(execFileSync(inBuild('copied'))), await you.page.evaluate(() => workshop.tuning.link));
  await you.page.click('#copy');
  await you.page.getByRole('button', {name: /Copied|Selected/}).waitFor();
});

test('the tuning survives a reload, until Reset', async t => {
  const you = await open(t);
  const untouched = await you.text('#code');
  await tune(you);
  const tuned = await you.text('#code');
  await you.page.waitForURL(/raises_alarm/);
  await you.start(() => you.page.reload());
  assert.equal(await you.text('#code'), tuned);
  assert.equal(await (await you.control('Meter', 'far seconds')).inputValue(), '12');
  assert.ok(await you.page.isHidden('#notice'));

  await you.page.click('#reset');
  await you.page.waitForURL(url => url.hash === '');
  assert.equal(await you.text('#code'), untouched);
});

test('a damaged link gives the defaults and a message', async t => {
  const you = await open(t, {link: `#${FAR}=12&guard.senses.vis`});
  const isDefault = () => you.page.evaluate(() => workshop.tuning.link === '' && !$('notice').hidden);
  assert.ok(await isDefault());
  assert.match(await you.page.innerText('#notice'), /link is damaged.*no setting “guard.senses.vis”/);

  for (const link of [`${FAR}=`, `${FAR}=nan`, `${FAR}=-1`, `${FAR}=1e30`, `${FAR}=12x`, '%"\\<b>é=1', 'é'.repeat(20_000)]) {
    await you.page.click('#dismiss');
    await you.page.evaluate(hash => { location.hash = hash; }, link);
    await you.page.waitForFunction(() => !$('notice').hidden, null, {polling: 20});
    assert.ok(await isDefault(), link);
  }
});

test('three warnings cover nothing, and use the page\'s words', async t => {
  const you = await open(t, {width: 1366, height: 650});
  const warnings = you.page.locator('.warning');
  assert.equal(await warnings.count(), 0);
  await (await you.control('Meter', 'curve easing')).selectOption('linear');
  await (await you.control('Meter', 'close seconds')).fill('0');
  for (const label of ['focus range', 'side range', 'behind range']) await (await you.control('Sight', label)).fill('0');
  assert.deepEqual(await you.page.locator('#tabs .warned').allTextContents(), ['Sight', 'Meter']);
  assert.equal(await warnings.filter({visible: true}).count(), 3);
  assert.doesNotMatch(await you.text('#settings'), /_|::|`/);

  const boxesOf = selector => you.page.locator(selector).filter({visible: true}).evaluateAll(all =>
    all.map(element => element.getBoundingClientRect().toJSON()));
  const controls = await boxesOf('.setting :is(input, label, .note)');
  for (const warning of await boxesOf('.warning')) {
    assert.ok(controls.every(control => control.bottom <= warning.top || control.top >= warning.bottom));
  }
  await you.shoot('warnings');
});

test('a number that is not valid springs back', async t => {
  const you = await open(t);
  await you.control('Alerts', 'calm level');
  const box = you.page.getByLabel('calm level, as a number');
  await box.fill('2');
  await you.press('Enter');
  assert.match(await you.text('.warning'), /^Not changed.*“calm level” cannot be “2”/);
  assert.equal(await box.inputValue(), '0.1');
});

test('a setting that changes nothing in this level is marked, or is not there', async t => {
  const you = await open(t);
  for (const label of ['damage gain', 'damage ceiling', 'switch distance ratio']) {
    const setting = (await you.control('Alerts', label)).locator('..');
    assert.match(await setting.innerText(), /No effect here/);
  }
  assert.doesNotMatch(await (await you.control('Alerts', 'search seconds')).locator('..').innerText(), /No effect/);
  assert.doesNotMatch(await you.text('#settings'), /heard events/);
});

test('every slider can show the level\'s own value, and the game runs at both its ends', async t => {
  const you = await open(t);
  await you.walk([5.4, 11]);
  const faults = await you.page.evaluate(() => [...document.querySelectorAll('[type=range]')].flatMap(slider => {
    const own = slider.value;
    const isTrue = parseFloat(slider.nextSibling.value) === Number(own);
    for (const value of [slider.min, slider.max, own]) {
      slider.value = value;
      slider.dispatchEvent(new Event('input'));
      nextFrame();
    }
    return isTrue && workshop.tuning.link === '' ? [] : [slider.id];
  }));
  assert.deepEqual(faults, []);
});
