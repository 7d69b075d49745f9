// Links: those that release 0.2.0 wrote, those that a chat program has encoded, and the one that is copied.

/* global workshop */

import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {test} from 'node:test';
import {open} from './page.js';
import {inProject} from './places.js';

/** From the page of 0.2.0: a few changes, and then every control moved a little, to its least, and to its most. */
const OLD_LINKS = readFileSync(inProject('tests/data/playground_links_0.2.0.txt'), 'utf8').trim().split('\n');

OLD_LINKS.forEach((link, index) => {
  test(`link ${index + 1} from release 0.2.0 opens with every value, and names what is gone`, async t => {
    const you = await open(t, {link});
    const shown = await you.page.evaluate(() =>
      Object.fromEntries(workshop.rows.map(({setting}, i) => [setting.path, workshop.tuning.values[i]])));
    const stored = [...new URLSearchParams(link.slice(1))];
    const kept = stored.filter(([path]) => !/weigh_reports|heard_events/.test(path));
    assert.deepEqual(kept.map(([path]) => [path, shown[path]]), kept);
    assert.match(await you.page.innerText('#notice'), /from an earlier release.*weigh reports/);
    await you.walk([5.4, 11]);
  });
});

test('a link whose brackets are encoded opens', async t => {
  const you = await open(t, {link: '#guard.senses.vision.zones%5B0%5D.cone.range=15'});
  assert.equal(await (await you.control('Sight', 'focus range')).inputValue(), '15');
  assert.ok(await you.page.isHidden('#notice'));
});

test('after an arrow is held on a slider, the copied link and the address have the present value', async t => {
  const you = await open(t);
  await you.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const slider = await you.control('Camera', 'half arc');
  await slider.focus();
  // Chromium ignores changes of address after 200 in ten seconds.
  await slider.evaluate(control => {
    for (let repeat = 0; repeat < 450; repeat += 1) {
      control.value = repeat % 100;
      for (const type of ['input', 'change']) control.dispatchEvent(new Event(type));
    }
  });
  await you.press('ArrowRight');
  await you.page.click('#share');
  await you.page.getByRole('button', {name: 'Copied'}).waitFor();
  assert.match(await you.page.evaluate(() => navigator.clipboard.readText()), /#sweep.half_arc=50$/);
  await you.page.waitForURL(/#sweep.half_arc=50$/);
});
