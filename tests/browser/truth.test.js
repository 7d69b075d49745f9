// What the panel, the plot and the map show is what the guards then do.

/* global $, labels, shown */

import assert from 'node:assert/strict';
import {test} from 'node:test';
import {open, TO_THE_HALL} from './page.js';

const numberIn = text => Number(text.match(/[\d.]+(?=( s)?$)/)[0]);
const near = (actual, expected, within) => assert.ok(Math.abs(actual - expected) <= within, `${actual} is not near ${expected}`);

test('the countdown is the real time, beside the time for a guard who keeps still', async t => {
  const you = await open(t);
  await you.steer('crouch', [8, 13], [10.9, 13], [12.6, 15]);
  await you.ask('Aldo');
  await you.until(({watchers: [aldo]}) => aldo.at[1] < 4);
  await you.until(({watchers: [aldo]}) => aldo.at[1] > 6.5);
  await you.steer('crouch', [14.3, 14.2]);
  await you.until(({watchers: [aldo]}) => /^Sees you/.test(aldo.verdict));
  const [real, frozen] = [numberIn(await you.row('found in')), numberIn(await you.row('kept still too'))];
  const start = (await you.frame()).game.seconds;
  await you.until(({watchers: [aldo]}) => aldo.alert === 'detected');
  near((await you.frame()).game.seconds - start, real, 0.2);
  assert.ok(frozen > real + 1, `${frozen} and ${real}`);
});

test('the plot gives the time that a guard who walks up takes', async t => {
  const meter = 'guard.senses.awareness.threat';
  const you = await open(t, {link: `#${meter}.curve.easing=linear&${meter}.blend=times`});
  // The meter's time is a line from 0.25 s at 1.5 m to 4 s at 11 m. At a level of 0.3 the guard sets off at 1.7 m/s.
  const crouchedSeconds = metres => 2 * (0.25 + 3.75 * Math.max(metres - 1.5, 0) / 9.5);
  let seconds = 0;
  for (let level = 0, metres = 6; level < 1; seconds += 0.001) {
    level += 0.001 / crouchedSeconds(metres);
    if (level > 0.3) metres -= 0.0017;
  }
  const {real, frozen} = await you.page.evaluate(() => shown.plot.lines[1]);
  near(real[(real.length - 1) / 2], seconds, 0.15);
  near(frozen[(frozen.length - 1) / 2], crouchedSeconds(6), 0.01);
  assert.match(await you.text('#plot-note'), /who walks up.*if the guard kept still/);
});

test('the plot\'s time for a guard who keeps still is the game\'s, close up in shadow too', async t => {
  const you = await open(t, {link: '#guard.senses.awareness.suspicious_level=1&guard.senses.vision.zones[0].cone.range=3.5'});
  await you.steer('crouch', [8, 13], [12.3, 12]);
  await you.until(({watchers: [aldo]}) => aldo.at[1] < 4);
  await you.until(({watchers: [aldo]}) => aldo.at[1] > 8);
  await you.steer('walk', [12.3, 11.2]);
  await you.wait(0.2);
  const {distance, meterForYou, rows} = (await you.frame()).watchers[0];
  const {metres, frozen} = await you.page.evaluate(() => ({metres: shown.plot.metres, frozen: shown.plot.lines[2].frozen}));
  assert.match(rows[0][1], /too close to hide/);
  near(frozen[Math.round(distance / metres * (frozen.length - 1))] * (1 - meterForYou), numberIn(rows.at(-1)[1]), 0.2);
});

test('a guard sees as far as the drawn cone, which has its margin only while you are seen', async t => {
  const slow = ['far', 'close'].map(end => `guard.senses.awareness.threat.${end}_seconds=900`).join('&');
  const you = await open(t, {link: `#${slow}&guard.senses.vision.zones[0].cone.range=3&guard.senses.vision.zones[1].cone.range=2`});
  const cole = async () => {
    const {at, cone, verdict, distance} = (await you.frame()).watchers[2];
    const drawn = Math.max(...cone.map(([x, y]) => Math.hypot(x - at[0], y - at[1])));
    return {drawn, distance, sees: /^Sees you/.test(verdict)};
  };
  await you.steer('walk', [8, 13], [12.4, 12], [25, 10], [26, 17], [30.3, 17]);
  await you.until(({watchers: [, , guard]}) => guard.facing[0] < -0.9);
  await you.until(({watchers: [, , guard]}) => guard.facing[1] > 0.99 && guard.at[1] > 12.4);
  near((await cole()).drawn, 3, 0.01);
  await you.hold('KeyW', ({watchers: [, , guard]}) => /^Sees you/.test(guard.verdict));
  await you.hold('KeyS', ({watchers: [, , guard]}) => guard.distance > 3.5);
  await you.wait(0.3);
  const outside = await cole();
  assert.ok(outside.sees && outside.distance < outside.drawn);
  near(outside.drawn, 4, 0.01);
  await you.hold('KeyS', ({watchers: [, , guard]}) => guard.distance > 4.05);
  await you.wait(0.3);
  assert.ok(!(await cole()).sees);
  near((await cole()).drawn, 3, 0.01);
});

test('the rows multiply to each total, in shadow at a guard\'s side and all through a fight', async t => {
  const you = await open(t, {link: '#guard.senses.vision.zones[0].cone.half_angle=5&guard.senses.vision.zones[1].cone.range=8'});
  await you.steer('walk', [8, 13], [11, 13]);
  const seen = await you.page.evaluate(() => Array.from({length: 400}, () => {
    window.nextFrame();
    return window.lastFrame.watchers.map(({rows}) => rows.slice(0, 7).map(([, words]) => words));
  }).flat().filter(rows => rows[6] !== '–'));
  assert.ok(seen.some(rows => /shadow/.test(rows[0]) && /side/.test(rows[4])));
  for (const rows of seen) {
    const [light, stance, motion, shows, zone, nerves, speed] = rows.map(numberIn);
    near(light * stance * motion, shows, 0.011);
    near(shows * zone * nerves, speed, 0.016);
  }
});

test('a searcher who ignores a stone says why', async t => {
  const you = await open(t);
  await you.walk(...TO_THE_HALL);
  await you.ask('Aldo');
  await you.until(({watchers: [aldo]}) => aldo.alert === 'detected');
  await you.steer('run', [9, 12.4], [9, 16.5]);
  await you.steer('crouch', [9, 16]);
  await you.until(({watchers: [aldo]}) => aldo.alert === 'searching');
  await you.press('KeyE');
  await you.wait(0.1);
  assert.match(await you.text('#news'), /Heard a stone land just now, but news of you matters more/);
  assert.match(await you.text('#timeline'), /Aldo hears the stone, but has a better lead/);
});

test('with nobody chosen, the panel turns to the guard whom a stone draws', async t => {
  const you = await open(t, {link: '#guard.senses.vision.min_exposure=3&lens.min_exposure=3'});
  await you.steer('walk', [8, 13], [12.4, 12], [22, 12], [22, 9.5], [22.5, 9.5]);
  await you.until(({watchers: [aldo, bram]}) => aldo.at[0] < 18 && bram.at[0] > 28);
  assert.equal(await you.text('#who'), 'Why? Ask Aldo');
  await you.press('KeyE');
  await you.wait(0.1);
  assert.equal(await you.text('#who'), 'Why? Ask Bram');
  assert.match(await you.text('#news'), /Heard a stone land/);
});

test('in a fight with the guard just above you, both names are clear of the figures and of each other', async t => {
  const you = await open(t, {width: 1366, height: 650});
  await you.walk(...TO_THE_HALL);
  await you.until(({watchers: [aldo]}) => aldo.striking);
  await you.shoot('fight');
  const {thief, watchers: [aldo]} = await you.frame();
  assert.ok(aldo.at[1] < thief.at[1] && aldo.distance < 2);
  const {placed, scale} = await you.page.evaluate(() => ({placed: labels.placed, scale: $('map').clientWidth / 32}));
  const figures = [thief, aldo].map(({at}) => ({centre: at.map(metres => metres * scale), half: [0.36 * scale, 0.36 * scale]}));
  for (const words of ['you', 'Aldo: attacking']) {
    const name = placed.find(({text}) => text === words);
    for (const other of [...figures, ...placed.filter(each => each !== name)]) {
      assert.ok([0, 1].some(axis => Math.abs(name.centre[axis] - other.centre[axis]) >= name.half[axis] + other.half[axis]), words);
    }
  }
});
