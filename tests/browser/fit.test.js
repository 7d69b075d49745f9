// A designer types rules, and presses Fit.

/* global workshop */

import assert from 'node:assert/strict';
import {test} from 'node:test';
import {open} from './page.js';

/** A rule is a stance, metres and seconds. The page starts with three rows. */
async function fit(you, ...rules) {
  await you.control('Fit', 'metres');
  for (const [index, [stance, metres, seconds]] of rules.entries()) {
    if (index >= await you.page.locator('#rules li').count()) await you.page.click('#add-rule');
    const row = you.page.locator('#rules li').nth(index);
    await row.getByLabel('stance').selectOption({label: stance});
    await row.getByLabel('metres').fill(String(metres));
    await row.getByLabel('seconds').fill(String(seconds));
  }
  await you.page.click('#fit');
  await you.wait(0.05);
}

test('Fit meets typed rules, gives the real times too, and lasts through a reload', async t => {
  const you = await open(t, {width: 1366, height: 650});
  await fit(you, ['standing, lit', 3, 1.5], ['crouching, lit', 6, 8], ['standing, lit', 10, 9], ['standing, lit', 1, 0.4]);
  assert.match(await you.text('#fitted'), /^Fitted/);
  assert.match(await you.text('#rules li:nth-child(2) p'), /^8\.0 s if the guard kept still\. A guard who walks up takes [3-6]\.\d s/);
  const fitted = /standing, lit[\d.]+ s \(1\.5\)[\d.]+ s \(4\.0\)crouching, lit[\d.]+ s \(3\.0\)[\d.]+ s \(8\.0\)/;
  assert.match(await you.text('#readout'), fitted);
  await you.shoot('fit');

  await you.page.waitForURL(/table/);
  await you.start(() => you.page.reload());
  assert.match(await you.text('#readout'), fitted);
});

test('a rule that cannot be met says why, and nothing changes', async t => {
  const you = await open(t);
  await fit(you, ['standing, lit', 3, 1], ['crouching, shadow', 6, 8], ['standing, lit', 40, 9]);
  assert.deepEqual(await you.page.locator('#rules p').allTextContents(),
                   ['', 'This rule is too faint to see.', 'This rule is beyond the range of every zone.']);
  await fit(you, ['standing, lit', 3, 5], ['standing, lit', 6, 1], ['standing, lit', '', '']);
  assert.match(await you.text('#rules'), /clashes with a nearer rule/);
  await fit(you, ['standing, lit', 3, '']);
  assert.match(await you.text('#fitted'), /^Not changed\. Give each rule both/);
  assert.equal(await you.page.evaluate(() => workshop.tuning.link), '');
});
