// Who gets the keys, play by touch, and small windows.

import assert from 'node:assert/strict';
import {test} from 'node:test';
import {open, TO_THE_HALL} from './page.js';

test('a slider, a list and a number keep their keys, until Escape', async t => {
  const you = await open(t);
  const {at} = (await you.frame()).thief;
  const hold = key => you.hold(key, () => true);
  const slider = await you.control('Sight', 'focus range');
  await slider.click();
  const clicked = Number(await slider.inputValue());
  await hold('ArrowRight');
  assert.equal(await slider.inputValue(), String(Math.round(10 * clicked + 1) / 10));

  await you.page.getByLabel('side range, as a number').fill('');
  await you.page.keyboard.type('7.25\n');
  assert.match(await you.text('#code'), /zones\[1\].cone.range = 7.25f;/);

  const list = await you.control('Meter', 'curve easing');
  await list.focus();
  await hold('s');
  assert.equal(await list.inputValue(), 'step');
  assert.deepEqual((await you.frame()).thief.at, at);
  assert.ok(await you.page.isVisible('#lent-keys'));

  await you.press('Escape');
  await you.hold('s', ({thief}, start) => thief.at[1] > start + 1, at[1]);
  assert.equal(await list.inputValue(), 'step');
});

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

test('on a phone, a swipe that starts on a slider scrolls, and a drag along it moves it', async t => {
  const you = await open(t, {width: 390, height: 750, touch: true});
  const screen = await you.page.context().newCDPSession(you.page);
  const slider = await you.control('Sight', 'side range');
  const swipe = async (across, way) => {
    await slider.scrollIntoViewIfNeeded();
    const box = await slider.boundingBox();
    const [x, y] = [box.x + across * box.width, box.y + box.height / 2];
    for (let step = 0; step <= 6; step += 1) {
      await screen.send('Input.dispatchTouchEvent',
                        {type: step === 0 ? 'touchStart' : 'touchMove', touchPoints: [{x: x + step * way[0], y: y + step * way[1]}]});
    }
    await screen.send('Input.dispatchTouchEvent', {type: 'touchEnd', touchPoints: []});
    return (await slider.boundingBox()).y - box.y;
  };
  await swipe(0.5, [7, 0]);
  const dragged = await slider.inputValue();
  assert.ok(Number(dragged) > 6, dragged);
  assert.ok(await swipe(0.1, [1, -15]) < -30);
  assert.equal(await slider.inputValue(), dragged);
  assert.equal(await you.page.evaluate(() => workshop.tuning.link), `guard.senses.vision.zones[1].cone.range=${dragged}`);
});

for (const [width, height] of [[1366, 650], [1024, 768]]) {
  test(`at ${width} by ${height}, the whole map, the timeline and the plot are on the first screen`, async t => {
    const you = await open(t, {width, height});
    await you.walk(...TO_THE_HALL);
    await you.until(({watchers: [aldo]}) => aldo.meter > 0.4);
    for (const part of ['#map', '#timeline', '#factors', '#plot', '#readout', '#settings']) {
      const box = await you.page.locator(part).boundingBox();
      assert.ok(box.height > 60 && box.y + box.height <= height, `${part} ends at ${box.y + box.height}`);
    }
    const map = await you.page.locator('#map').boundingBox();
    assert.ok(Math.abs(map.width / map.height - 32 / 18) < 0.01);
    const overprinted = await you.page.locator('#readout :is(td, th), #readout, #chart').evaluateAll(parts =>
      parts.filter(part => part.scrollWidth > part.clientWidth + 1).map(part => part.textContent));
    assert.deepEqual(overprinted, []);
    await you.shoot(`laptop-${width}`);
  });
}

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
