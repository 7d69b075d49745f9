// The sliders and all that follows them: the plot, the code, the link and the safety map.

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
  await (await you.control('Alerts', 'weigh reports')).uncheck();
  await you.wait(0.05);
}

test('the plot follows the sliders', async t => {
  const you = await open(t);
  await tune(you);
  // A line from 0.25 s at 1.5 m to 12 s at 15 m.
  const at = metres => (0.25 + 11.75 * (metres - 1.5) / 13.5).toFixed(2);
  assert.match(await you.text('#readout'), RegExp(`at 4 mat 8 mstanding, lit0.25 s${at(4)} s${at(8)} s`));
});

test('the plot is the camera\'s while the camera is chosen', async t => {
  const you = await open(t);
  await you.ask('camera');
  assert.match(await you.text('#plot-title'), /the camera/);
  assert.match(await you.text('#readout'), RegExp(`standing, lit${(0.25 / 1.4).toFixed(2)} s`));  // its sensitivity is 1.4
  await you.ask('Bram');
  assert.match(await you.text('#readout'), /standing, lit0.25 s/);
});

test('the code puts the changes first, and gives the same tuning when it is run', async t => {
  const you = await open(t);
  await tune(you);
  const code = await you.text('#code');
  assert.match(code.split('\n').slice(2, 7).join(), /range = 15;.*far_seconds = 12;.*Easing::linear;.*Blend::times;.*= false;/);

  const program = `#include "playground/link.hpp"\n#include <iostream>\n${code}
    int main() {
      const Tuning t = make_tuning();
      std::cout << playground::link_of({t.guard, t.lens, t.sweep});
    }`;
  execFileSync('c++', ['-std=c++17', '-I', inProject('include'), '-I', inProject('examples'), '-xc++', '-', '-o', inBuild('copied')], {input: program});
  assert.equal(`#${execFileSync(inBuild('copied'))}`, new URL(you.page.url()).hash);
  await you.page.click('#copy');
  await you.page.getByRole('button', {name: /Copied|Selected/}).waitFor();
});

test('the tuning survives a reload, until Reset', async t => {
  const you = await open(t);
  const untouched = await you.text('#code');
  await tune(you);
  const tuned = await you.text('#code');
  await you.start(() => you.page.reload());
  assert.equal(await you.text('#code'), tuned);
  assert.equal(await (await you.control('Meter', 'far seconds')).inputValue(), '12');
  assert.ok(await you.page.isHidden('#notice'));

  await you.page.click('#reset');
  assert.deepEqual([await you.text('#code'), new URL(you.page.url()).hash], [untouched, '']);
});

test('a damaged link gives the defaults and a message', async t => {
  const you = await open(t, {link: `#${FAR}=12&guard.senses.vis`});
  const isDefault = () => you.page.evaluate(() => workshop.tuning.link === '' && !$('notice').hidden);
  assert.ok(await isDefault());
  assert.match(await you.page.innerText('#notice'), /link is damaged.*no setting “guard.senses.vis”/);

  for (const link of [`${FAR}=`, `${FAR}=nan`, `${FAR}=-1`, `${FAR}=1e30`, `${FAR}=12x`, `${FAR}=0.1`, '%"\\<b>é=1', 'é'.repeat(20_000)]) {
    await you.page.click('#dismiss');
    await you.page.evaluate(hash => { location.hash = hash; }, link);
    await you.page.waitForFunction(() => !$('notice').hidden, null, {polling: 20});
    assert.ok(await isDefault(), link);
  }
});

test('lint warns of unmeant tuning, and tuning that is not valid springs back', async t => {
  const you = await open(t);
  assert.equal(await you.text('#warnings'), '');
  await (await you.control('Alerts', 'search seconds')).fill('20');
  assert.match(await you.text('#warnings'), /^Alerts: “search seconds” is cut short/);

  const calm = await you.control('Alerts', 'calm level');
  await calm.evaluate(slider => {
    slider.value = 0.9;
    slider.dispatchEvent(new Event('input'));
  });
  assert.match(await you.text('#warnings'), /^Not changed.*“calm level” must be below/);
  assert.equal(await calm.inputValue(), '0.1');
  await you.shoot('warnings');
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

test('the safety map comes in slices, and follows the stance and the sliders', async t => {
  const you = await open(t);
  const isSafeAt = async place => {
    await you.until(() => safety.isDone);
    return you.page.evaluate(([x, y]) => {
      const picture = lastFrame.thief.crouching ? safety.crouching : safety.standing;
      const cellsInAMetre = picture.width / 32;
      const [red, , blue] = picture.getContext('2d').getImageData(x * cellsInAMetre, y * cellsInAMetre, 1, 1).data;
      return blue > red;
    }, place);
  };
  const [start, gem, shadowByTheGate] = [[2.2, 15.5], [30.3, 16.4], [12.4, 11]];

  await you.page.click('#safety');
  await you.wait(0.05);
  assert.match(await you.page.innerText('#legend'), /stand still.*Working.*under 1 s/s);
  assert.deepEqual([await isSafeAt(start), await isSafeAt(gem), await isSafeAt(shadowByTheGate)], [true, false, false]);
  await you.shoot('safety');

  await you.press('KeyC');
  assert.equal(await isSafeAt(shadowByTheGate), true);
  assert.match(await you.text('#legend'), /crouch still/);
  await (await you.control('Sight', 'dark sight range')).fill('3');
  assert.equal(await isSafeAt(shadowByTheGate), false);
});
