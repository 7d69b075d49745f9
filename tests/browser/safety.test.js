// The safety map, checked against play.

/* global lastFrame, safety */

import assert from 'node:assert/strict';
import {test} from 'node:test';
import {open} from './page.js';

/** The map comes row by row, so it waits only for the place's own row. */
function isBlueAt(you, place) {
  return you.page.evaluate(([x, y]) => {
    const {picture, corners} = safety.stances[Number(lastFrame.thief.crouching)];
    const cellsInAMetre = picture.width / 32;
    while (corners.length < (Math.floor(y * cellsInAMetre) + 2) * (picture.width + 1)) window.nextFrame();
    const [red, , blue] = picture.getContext('2d').getImageData(x * cellsInAMetre, y * cellsInAMetre, 1, 1).data;
    return blue > red;
  }, place);
}

test('blue is safe, a place where a guard walks up is not blue, and the map follows the stance and the sliders', async t => {
  const you = await open(t, {width: 1366, height: 768});
  const timesFoundAt = async place => {
    await you.page.click('#restart');
    await you.steer('walk', place);
    await you.wait(60);
    return (await you.frame()).game.timesDetected;
  };
  await you.page.click('#safety');
  await you.wait(0.05);
  assert.match(await you.page.innerText('#legend'), /stand still.*Working.*under 1 s/s);

  // The last lies in a strip between a cone's edge and a crate's, which is thinner than a cell.
  for (const place of [[6.6, 15.5], [17.5, 5.5], [30.3, 16.4], [26.3, 13.65]]) assert.ok(!await isBlueAt(you, place), String(place));
  assert.equal(await timesFoundAt([6.6, 15.5]), 1);
  for (const place of [[2.2, 15.5], [1, 17], [9.4, 17]]) {
    assert.ok(await isBlueAt(you, place), String(place));
    assert.equal(await timesFoundAt(place), 0, String(place));
  }
  await you.shoot('safety');

  const shadowByThePillar = [21.2, 2.2];
  assert.ok(!await isBlueAt(you, shadowByThePillar));
  await you.press('KeyC');
  await you.wait(0.05);
  assert.ok(await isBlueAt(you, shadowByThePillar));
  assert.match(await you.text('#legend'), /crouch still/);
  await (await you.control('Sight', 'dark sight range')).fill('3');
  await you.wait(0.05);
  assert.ok(!await isBlueAt(you, shadowByThePillar));
});
