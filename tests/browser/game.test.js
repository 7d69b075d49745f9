// The game, and what the page says about it. Screenshots are left beside the page.

import assert from 'node:assert/strict';
import {test} from 'node:test';
import {open, TO_THE_HALL} from './page.js';

const BLIND = '#guard.senses.vision.min_exposure=3&lens.min_exposure=3';

test('the page says what to do, and the gem and the way out win the game', async t => {
  const you = await open(t, {link: BLIND});
  assert.match(await you.text('#goal'), /You are the green thief.*gem.*way out/);
  await you.walk([1.5, 1.5]);
  assert.match(await you.text('#goal'), /cannot leave without the gem/);
  await you.walk([1.5, 12.4], [12.4, 12.4], [23, 10], [30.3, 16.4]);
  assert.match(await you.text('#goal'), /pick its lock/);
  await you.until(({thief}) => thief.hasGem);
  assert.match(await you.text('#goal'), /You have the gem/);
  await you.walk([30.3, 10], [12.4, 12], [1.5, 1.5]);
  assert.match(await you.page.innerText('#ending'), /You got away.*nobody ever found you/s);
  assert.equal(await you.text('#goal'), 'You got away with the gem.');
  assert.equal(await you.page.locator('#actions button:enabled').count(), 0);
  await you.shoot('won');
});

test('a thief who holds Shift to the gem and back does not win', async t => {
  const you = await open(t);
  await you.page.keyboard.down('Shift');
  await you.walk(...TO_THE_HALL, [23, 10], [30.3, 16.4]);
  assert.match(await you.text('#goal'), /gem is locked away/);
  await you.walk([30.3, 10], [12.4, 12], [1.5, 1.5]);
  const {game, thief} = await you.frame();
  assert.ok(!thief.hasGem && game.outcome !== 'escaped');
});

test('a careful thief wins, and is never found', async t => {
  const you = await open(t);
  const bramHasLeft = ({watchers: [, bram]}) => bram.at[0] < 22;
  const bramIsBack = ({watchers: [, bram]}) => bram.at[0] > 26;
  const coleLooksSouth = ({watchers: [, , cole]}) => cole.facing[1] > 0.9;
  const waitFor = async (...conditions) => {
    await you.steer('crouch');
    for (const condition of conditions) await you.until(condition);
  };
  await you.steer('walk', [6, 15], [8, 13]);
  await you.steer('crouch', [10.9, 13], [13, 15.5]);
  await you.steer('walk', [19.5, 16]);
  await you.steer('crouch', [23, 15]);
  await you.steer('walk', [23.5, 10.5], [25, 10.5], [25.5, 11.2]);
  await you.steer('crouch', [25.7, 13.5]);
  await waitFor(bramIsBack, bramHasLeft, coleLooksSouth);
  await you.steer('walk', [26.5, 12], [29.8, 10.5]);
  await you.steer('crouch');
  await you.hold('KeyS', ({game}) => game.canKnockOut);
  await you.press('Space');
  await you.steer('walk', [30.3, 16.4]);
  await waitFor(({thief}) => thief.hasGem);
  await you.steer('walk', [25.2, 17]);
  await waitFor(({game}) => game.alarm, ({game, watchers}) => !game.alarm && watchers.every(({status}) => status === 'patrolling'));
  await you.steer('crouch', [25.2, 13]);
  await waitFor(bramIsBack, bramHasLeft, bramIsBack, coleLooksSouth);
  await you.steer('crouch', [25, 10.5], [23.5, 10.5], [23.3, 11.5]);
  await you.steer('walk', [22, 15.5], [14, 16]);
  await you.steer('crouch', [10.9, 13], [8, 13]);
  await you.steer('walk', [4, 14]);
  await you.steer('crouch', [1.2, 8], [1.2, 1.5]);
  assert.match(await you.page.innerText('#ending'), /You got away.*nobody ever found you/s, await you.page.innerText('#timeline'));
});

test('three wounds lose the game, and R starts it again', async t => {
  const you = await open(t);
  await you.walk(...TO_THE_HALL, [17.5, 10]);
  await you.press('KeyR');  // it lies beside E, so it does nothing in play
  await you.until(({thief}) => thief.health === 2);
  assert.equal(await you.text('#health'), '♥♥♡');
  await you.until(({game}) => game.outcome === 'caught');
  assert.match(await you.page.innerText('#ending'), /^Caught/);
  await you.shoot('caught');
  await you.press('KeyR');
  await you.wait(0.05);
  assert.ok(await you.page.isHidden('#ending'));
  assert.deepEqual([await you.text('#health'), await you.text('#timeline')], ['♥♥♥', '']);
});

test('a guard can be knocked out, and his body raises the alarm', async t => {
  const you = await open(t);
  await you.press('KeyC');
  await you.walk(...TO_THE_HALL, [12.4, 10.9]);
  await you.until(({watchers: [aldo]}) => aldo.at[1] < 4);
  await you.until(({watchers: [aldo]}) => aldo.at[1] > 8);
  await you.hold('KeyW', ({watchers: [aldo]}) => aldo.distance < 1.2);
  assert.equal(await you.text('#strike-name'), 'Knock out');
  await you.press('Space');
  await you.walk([12.4, 16]);
  await you.ask('Aldo');
  assert.match(await you.text('#verdict'), /^Knocked out/);

  await you.until(({game}) => game.alarm);
  await you.ask('Cole');
  assert.match(await you.text('#news'), /Was sent to search, because Bram found Aldo's body/);
  assert.ok(await you.page.isVisible('#alarm'));
  await you.shoot('alarm');
});

test('the panel explains darkness, a stone, footsteps and a shout', async t => {
  const you = await open(t);
  const untilNews = words => you.until((frame, given) => $('news').textContent.includes(given), words);
  await you.press('KeyC');
  await you.walk(...TO_THE_HALL, [12.4, 12]);
  await you.ask('Aldo');
  await you.until(() => $('verdict').textContent === 'The dark hides you');
  assert.match(await you.text('#factors'), /in shadow ×0\.30.*crouching ×0\.50.*\(seen above 0\.20\)= 0\.15/);

  await you.press('KeyE');
  await untilNews('Heard a stone land');
  assert.equal((await you.frame()).ripples[0].reach, 8);
  await you.ask('Cole');
  assert.match(await you.text('#news'), /too far away to hear your stone/);

  await you.ask('Aldo');
  await you.until(({watchers: [aldo, bram]}) => aldo.facing[1] < -0.8 && aldo.at[1] > 6 && bram.at[0] > 20);
  await you.page.keyboard.down('Shift');
  await you.hold('KeyW', () => $('news').textContent.includes('Heard your footsteps'));
  await you.until(({watchers}) => watchers.some(({news}) => /^Was told by a shout/.test(news[0])));
});

test('the panel counts down while a guard sees you (the README\'s picture)', async t => {
  const you = await open(t, {width: 1440, height: 760, link: '#guard.senses.awareness.threat.far_seconds=5'});
  await you.press('KeyC');
  await you.walk(...TO_THE_HALL, [12.4, 12]);
  await you.press('KeyE');
  await you.wait(1);
  await you.press('KeyC');
  await you.walk([14.4, 12]);
  await you.control('Meter', 'far seconds');
  await you.until(({watchers, chosen}) => watchers[chosen].meterForYou > 0.32 && /^Sees you/.test(watchers[chosen].verdict));
  assert.match(await you.text('#factors'), /found in\d\.\d s/);
  await you.shoot('level');
});

test('a thief in shadow behind a wall is told of the wall', async t => {
  const you = await open(t);
  await you.press('KeyC');
  await you.walk([9.3, 16.8]);
  await you.ask('Aldo');
  await you.until(({watchers: [aldo]}) => aldo.at[1] > 8 && aldo.facing[1] > 0.9);
  assert.equal(await you.text('#verdict'), 'A wall is in the way');
  assert.doesNotMatch(await you.text('#factors'), /×/);
});

test('there is no countdown out of sight of a guard who has detected you', async t => {
  const you = await open(t);
  await you.walk(...TO_THE_HALL);
  await you.ask('Aldo');
  await you.until(({watchers: [aldo]}) => aldo.alert === 'detected');
  await you.page.keyboard.down('Shift');
  await you.walk([9, 12.4]);
  await you.hold('KeyS', ({watchers: [aldo]}) => aldo.verdict !== 'Has you in sight');
  assert.equal(await you.text('#mood'), 'has found you');
  assert.equal(await you.row('found in'), '–');
});

test('a guard fights on when you crouch in shadow a metre from him', async t => {
  const you = await open(t);
  await you.walk(...TO_THE_HALL, [12.4, 13.5]);
  await you.ask('Aldo');
  await you.until(({watchers: [aldo]}) => aldo.armed);
  await you.press('KeyC');
  await you.until(({thief}) => thief.health === 1);
  const {thief, watchers: [aldo]} = await you.frame();
  assert.ok(thief.crouching && aldo.distance < 1.6);
  assert.match(await you.text('#factors'), /too close to hide/);
  assert.doesNotMatch(await you.text('#timeline'), /Aldo has lost/);
});

test('the timeline keeps everything, and a selection in it lasts', async t => {
  const you = await open(t, {height: 650});
  const throwStones = async count => {
    for (let i = 0; i < count; i += 1) {
      await you.press('KeyE');
      await you.wait(0.6);
    }
  };
  const scroll = () => you.page.evaluate(() => $('timeline').scrollTop);
  await you.walk([1, 15.5]);
  await throwStones(20);
  assert.ok(await scroll() > 0);
  const first = you.page.locator('#timeline li').first();
  await first.scrollIntoViewIfNeeded();
  await first.selectText();
  await throwStones(5);
  assert.equal(await you.page.locator('#timeline li').count(), 25);
  assert.equal(await scroll(), 0);
  assert.match(await you.page.evaluate(() => String(getSelection())), /thief throws a stone/);
});

test('a thousand guards notice the thief, and one sentence compares the rays', async t => {
  const you = await open(t);
  await you.page.click('#horde');
  await you.walk(...TO_THE_HALL, [15, 10]);
  await you.until(({horde}) => horde.guards.filter(guard => guard[2] === 'detected').length > 50);
  await you.shoot('horde');
  const {guards, cast, inView} = (await you.frame()).horde;
  assert.equal(guards.length, 1000);
  assert.ok(cast > 0 && inView > 2 * cast, `${cast} of ${inView}`);
  assert.match(await you.text('#comparison'), /^[^.]*has cast [\d,]+ rays, where a loop[^.]*would have cast [\d,]+\.$/);

  assert.ok(await you.page.isDisabled('#safety') && await you.page.isDisabled('#strike'));
  assert.equal(await you.text('#health'), '');
  await you.control('Camera', 'half arc');
  assert.equal(await you.page.locator('.setting:not([hidden], .idle)').count(), 0);

  await you.page.click('#horde');
  await you.until(({horde, watchers}) => !horde && watchers.length === 4);
});
