// Who gets the keys, play by touch, and small windows.

import assert from 'node:assert/strict';
import {test} from 'node:test';
import {open} from './page.js';

for (const [label, value] of [['curve easing', 'linear'], ['blend', 'times']]) {
  test(`after picking a ${label}, the movement keys move the thief and leave the tuning alone`, async t => {
    const you = await open(t);
    const list = await you.control('Meter', label);
    for (const key of ['ArrowUp', 'KeyS', 'ArrowDown', 'KeyD']) {
      await list.focus();
      await list.selectOption(value);
      await you.hold(key, ({thief}, start) => String(thief.at) !== start, String((await you.frame()).thief.at));
      assert.equal(await list.inputValue(), value);
    }
  });
}

test('after Restart, Space strikes', async t => {
  const you = await open(t);
  for (const restart of [() => you.page.click('#restart'), () => you.page.press('#restart', 'Enter')]) {
    await you.press('Tab');
    await restart();
    await you.wait(1);
    await you.press('Space');
    await you.wait(0.05);
    const {thief, game} = await you.frame();
    assert.ok(thief.striking && game.seconds > 1 && game.seconds < 1.2);
  }
});

test('a slider that was reached by Tab keeps the arrows, until Escape', async t => {
  const you = await open(t);
  await (await you.control('Sight', 'focus half angle')).focus();
  await you.press('Tab');
  await you.press('ArrowRight');
  await you.press('Escape');
  await you.hold('ArrowRight', ({thief}) => thief.at[0] > 3);
  assert.equal(await (await you.control('Sight', 'focus range')).inputValue(), '11.1');
});

test('Q goes round the watchers, and a click picks the nearest', async t => {
  const you = await open(t);
  for (const name of ['Bram', 'Cole', 'the camera', 'Aldo']) {
    await you.press('KeyQ');
    await you.wait(0.05);
    assert.equal(await you.text('#who'), `Why? Ask ${name}`);
  }
  const scale = (await you.page.locator('#map').boundingBox()).width / 32;
  await you.page.click('#map', {position: {x: 30 * scale, y: 14 * scale}});
  await you.wait(0.05);
  assert.equal(await you.text('#who'), 'Why? Ask Cole');
});

test('on a phone, one finger steers while another presses the buttons', async t => {
  const you = await open(t, {width: 390, height: 750, touch: true});
  const screen = await you.page.context().newCDPSession(you.page);
  const touch = (type, ...points) => screen.send('Input.dispatchTouchEvent', {type, touchPoints: points});
  const finger = async (id, selector, across = 0.5) => {
    const {x, y, width, height} = await you.page.locator(selector).boundingBox();
    assert.ok(y + height <= 750, `${selector} is on the first screen`);
    return {id, x: x + across * width, y: y + height / 2};
  };

  const thumb = await finger(0, '#stick', 0.9);
  await touch('touchStart', thumb);
  await you.until(({thief}) => thief.at[0] > 4);
  await touch('touchStart', thumb, await finger(1, '#crouch'));
  await you.until(({thief}) => thief.crouching && thief.at[0] > 6);
  await touch('touchEnd');
  await you.wait(0.05);
  const {at} = (await you.frame()).thief;

  await touch('touchStart', await finger(0, '#throw'));
  await touch('touchEnd');
  await you.wait(0.3);
  const {thief} = await you.frame();
  assert.deepEqual([thief.at, thief.crouching], [at, true]);
  assert.match(await you.text('#timeline'), /throws a stone/);
  await you.shoot('phone');
});

for (const [width, height, touch] of [[1180, 900, false], [1010, 700, false], [844, 390, true], [820, 1100, true], [650, 900, false], [320, 640, true]]) {
  test(`everything fits a window ${width} px wide`, async t => {
    const you = await open(t, {width, height, touch});
    await you.page.click('#safety');
    await you.wait(0.05);
    for (const tab of await you.page.locator('#tabs button').all()) {
      await tab.click();
      const overflowing = await you.page.evaluate(() => [...document.querySelectorAll('header *, section *')].filter(element => {
        const [inner, outer] = [element, element.closest('header, section')].map(each => each.getBoundingClientRect());
        return inner.width > 0 && (inner.right > outer.right + 1 || inner.left < outer.left - 1);
      }).map(element => element.outerHTML.slice(0, 80)));
      assert.deepEqual(overflowing, []);
    }
    assert.ok(await you.page.evaluate(() => document.documentElement.scrollWidth) <= width);
    await you.page.evaluate(() => scrollTo(0, 0));
    await you.shoot(`width-${width}`);
  });
}
