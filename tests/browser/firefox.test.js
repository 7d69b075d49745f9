// The page starts and plays in a stock Firefox, on the browser's own frames.

import assert from 'node:assert/strict';
import {test} from 'node:test';
import puppeteer from 'puppeteer-core';
import {findProgram, inBuild, pageUrl} from './places.js';

test('Firefox plays the game, draws the safety map and keeps the tuning', async t => {
  const browser = await puppeteer.launch({browser: 'firefox', executablePath: process.env.FIREFOX ?? findProgram('firefox-esr'), timeout: 120_000});
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const errors = [];
  page.on('pageerror', error => errors.push(error.message));
  const hold = async (key, condition) => {
    await page.keyboard.down(key);
    await page.waitForFunction(condition);
    await page.keyboard.up(key);
  };

  await page.setViewport({width: 1280, height: 1200});
  await page.goto(`${pageUrl}#sweep.rest_seconds=2`);
  await page.waitForFunction(() => window.lastFrame);
  await page.click('#safety');
  await page.keyboard.press(' ');
  await page.waitForFunction(() => safety.stances[0]?.corners.length > 200 && $('safety').checked);

  await page.click('#safety');
  await page.select('[id$=blend]', 'times');
  await page.waitForFunction(() => /blend=times&sweep.rest_seconds=2$/.test(location.hash));

  await page.keyboard.press('e');
  await page.waitForFunction(() => $('timeline').textContent.includes('throws a stone'));
  await hold('d', () => lastFrame.thief.at[0] > 5);
  await hold('ArrowUp', () => lastFrame.thief.at[1] < 4);
  await page.waitForFunction(() => lastFrame.game.alarm);
  await page.screenshot({path: inBuild('firefox.png')});
  assert.deepEqual(errors, []);
});
