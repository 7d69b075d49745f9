// Plays the playground in Chromium, by keys and clicks. Screenshots are left beside the page.

import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {after, beforeEach, test} from 'node:test';
import {fileURLToPath} from 'node:url';
import {chromium} from 'playwright-core';

const root = new URL('../../', import.meta.url);
const inBuild = name => new URL(`build/play/${name}`, root);

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync('which', ['chromium'], {encoding: 'utf8'}).trim(),
  args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'],
});
const page = await browser.newPage({viewport: {width: 1360, height: 940}});
page.setDefaultTimeout(90_000);
const complaints = [];
page.on('pageerror', error => complaints.push(error.message));
page.on('request', request => /^(file|data):/.test(request.url()) || complaints.push(`fetched ${request.url()}`));

// The test hands out the frames, 30 to a second, so that it plays the same on a slow machine.
await page.addInitScript(() => {
  let now = 1e9;
  window.requestAnimationFrame = callback => { window.nextFrame = () => callback(now += 1000 / 30); };
});

async function until(condition) {
  const met = await page.evaluate(source => {
    const holds = eval(source);
    for (let frames = 0; frames < 1800; frames += 1) {
      nextFrame();
      if (holds()) return true;
    }
    return false;
  }, String(condition));
  assert.ok(met, `a minute passed without ${condition}`);
}

const frame = () => page.evaluate(() => lastFrame);
const shoot = name => page.screenshot({path: fileURLToPath(inBuild(`${name}.png`))});

async function hold(keys, condition) {
  for (const key of keys) await page.keyboard.down(key);
  await until(condition);
  for (const key of keys) await page.keyboard.up(key);
}

async function clickOn([x, y]) {
  const scale = (await page.locator('#map').boundingBox()).width / 32;
  await page.click('#map', {position: {x: x * scale, y: y * scale}});
}

async function enterHall() {
  await hold(['KeyW'], () => lastFrame.thief.at[1] < 12.4);
  await hold(['KeyD'], () => lastFrame.thief.at[0] > 12);
}

beforeEach(async () => {
  await page.goto(inBuild('playground.html').href);
  await page.waitForFunction(() => window.nextFrame, null, {polling: 50});
  await until(() => window.lastFrame);
});

after(async () => {
  await browser.close();
  assert.deepEqual(complaints, []);
});

test('a thief who crouches in shadow is too faint, and walls stop him', async () => {
  await page.keyboard.press('KeyC');
  await hold(['ArrowLeft'], () => lastFrame.thief.at[0] < 0.85);
  await hold(['ArrowLeft'], () => (window.pushes = (window.pushes ?? 0) + 1) > 20);
  assert.ok((await frame()).thief.at[0] >= 0.75);

  await hold(['KeyW', 'KeyD'], () => lastFrame.thief.at[1] < 12.9);
  await clickOn((await frame()).watchers[2].at);
  await until(() => document.getElementById('verdict').textContent === 'You are too faint to see');
  assert.match(await page.textContent('#why'), /camera.*light× 0\.30stance× 0\.50/s);
});

test('a stone draws a guard, who then spots the thief and is struck as he draws', async () => {
  await page.keyboard.press('KeyC');
  await enterHall();
  await hold(['KeyW'], () => lastFrame.thief.at[1] < 12);
  await page.keyboard.press('KeyE');
  await until(() => lastFrame.watchers[0].status === 'investigate' && lastFrame.watchers[0].lastKnown);

  await page.keyboard.press('KeyC');
  await hold(['Shift', 'KeyW'], () => lastFrame.thief.at[1] < 6.5);
  await until(() => lastFrame.watchers[0].why.verdict === 'seen' && lastFrame.watchers[0].level > 0.6);
  await shoot('level');
  await until(() => lastFrame.watchers[0].status === 'equip' || lastFrame.watchers[0].armed);
  await page.keyboard.press('Space');
  await until(() => lastFrame.watchers[0].status === 'hit');
  assert.match(await page.textContent('#timeline'), /thief strikes Aldo/);
  assert.equal(await page.textContent('#alert'), 'detected');
});

test('sliders change the plot and the code, and the code compiles', async () => {
  await page.getByRole('slider', {name: 'At the edge'}).fill('12');
  await page.getByRole('slider', {name: 'Range'}).fill('15');
  await page.selectOption('#curve', 'linear');
  await page.selectOption('#blend', 'blend times');

  // From 0.25 s at 1.5 m to 12 s at 15 m, in a line. Each step of the plot is 0.1 m.
  const seconds = await page.evaluate(() => tuning.standing);
  assert.ok(Math.abs(seconds[60] - (0.25 + 11.75 * 4.5 / 13.5)) < 0.001);
  assert.deepEqual([seconds[150], seconds[151]], [12, null]);

  const code = await page.textContent('#code');
  assert.match(code, /far_seconds = 12;.*Easing::linear;.*Blend::times;/s);
  execFileSync('c++', ['-std=c++17', '-fsyntax-only', '-I', fileURLToPath(new URL('include', root)), '-xc++', '-'],
               {input: `#include <wary/wary.hpp>\nint main() {\n${code}\n}`});
  await page.click('#copy');
  await page.getByRole('button', {name: /Copied|Selected/}).waitFor();
});

test('a thousand guards notice the thief, and rays are saved', async () => {
  await page.click('#horde');
  await until(() => lastFrame.horde?.guards.length === 1000);
  await enterHall();
  await hold(['KeyD', 'KeyW'], () => lastFrame.thief.at[0] > 15);
  await clickOn([19, 9]);
  await until(() => lastFrame.horde.guards.filter(guard => guard[2] === 'detected').length > 50);
  await shoot('horde');
  const {cast, inView} = (await frame()).horde;
  assert.ok(cast > 0 && inView > 2 * cast, `${cast} of ${inView}`);
  assert.match(await page.textContent('#saved'), /^[1-9][\d,]+$/);

  await page.click('#horde');
  await until(() => !lastFrame.horde && lastFrame.watchers.length === 3);
});
