// Opens the playground in Chromium, and plays it by keys and clicks.

import assert from 'node:assert/strict';
import {after} from 'node:test';
import {chromium} from 'playwright-core';
import {findProgram, inBuild, pageUrl} from './places.js';

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? findProgram('chromium'),
  args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'],
});
after(() => browser.close());

/** The test hands out the frames, 20 to a second, so that it plays the same on a slow machine. */
function takeOverFrames() {
  let now = 1e9;
  window.requestAnimationFrame = callback => { window.nextFrame = () => callback(now += 50); };
}

/** Drawing without a GPU is most of a test's time, so only one frame in ten is drawn, and any for a picture. */
function drawSeldom() {
  for (const name of ['drawMap', 'drawPlot']) {
    const draw = window[name];
    let frames = 0;
    window[name] = (...values) => (frames++ % 10 === 0 || window.mustDraw) && draw(...values);
  }
}

export const TO_THE_HALL = [[2.2, 12.4], [12.4, 12.4]];

/** Any error on the page, or any request to the network, fails the test. */
export async function open(test, {link = '', width = 1360, height = 1000, touch = false} = {}) {
  const page = await browser.newPage({viewport: {width, height}, hasTouch: touch, isMobile: touch});
  page.setDefaultTimeout(90_000);
  const complaints = [];
  page.on('pageerror', error => complaints.push(error.message));
  page.on('request', request => /^(file|data):/.test(request.url()) || complaints.push(`fetched ${request.url()}`));
  test.after(async () => {
    await page.close();
    assert.deepEqual(complaints, []);
  });
  await page.addInitScript(takeOverFrames);

  const player = {
    page,
    frame: () => page.evaluate(() => lastFrame),
    text: selector => page.textContent(selector),
    press: key => page.keyboard.press(key),
    wait: seconds => page.evaluate(frames => { while (frames-- > 0) nextFrame(); }, Math.ceil(seconds * 20)),

    async start(load) {
      await load();
      await page.waitForFunction(() => window.nextFrame, null, {polling: 50});
      await page.evaluate(drawSeldom);
      await player.wait(0.05);
    },

    async shoot(name, options) {
      await page.evaluate(() => {
        window.mustDraw = true;
        nextFrame();
        window.mustDraw = false;
      });
      await page.screenshot({path: inBuild(`${name}.png`), ...options});
    },

    /** The condition runs in the page, and gets the frame and `value`. */
    async until(condition, value) {
      const met = await page.evaluate(([source, given]) => {
        const holds = eval(source);
        for (let frames = 0; frames < 1200; frames += 1) {
          nextFrame();
          if (holds(lastFrame, given)) return true;
        }
        return false;
      }, [String(condition), value]);
      assert.ok(met, `a minute passed without ${condition} ${value ?? ''}`);
    },

    async hold(key, condition, value) {
      await page.keyboard.down(key);
      await player.until(condition, value);
      await page.keyboard.up(key);
    },

    /** To each point in turn: first across, and then up or down. */
    async walk(...points) {
      for (const point of points) {
        for (const [axis, keys] of [[0, ['KeyA', 'KeyD']], [1, ['KeyW', 'KeyS']]]) {
          const gap = point[axis] - (await player.frame()).thief.at[axis];
          if (Math.abs(gap) < 0.3) continue;
          await player.hold(keys[Number(gap > 0)], ({thief, game}, [i, goal, sign]) =>
            (thief.at[i] - goal) * sign >= 0 || game.outcome !== 'playing', [axis, point[axis], Math.sign(gap)]);
        }
      }
    },

    /** In straight lines, as with the stick. */
    async steer(gait, ...points) {
      await page.evaluate(wanted => { input.gait = wanted; }, gait);
      for (const point of points) {
        await player.until(({thief, game}, goal) => {
          const way = along(goal, thief.at, -1);
          const isOver = Math.hypot(...way) < 0.15 || game.outcome !== 'playing';
          input.stick = isOver ? [0, 0] : way;
          return isOver;
        }, point);
      }
    },

    /** The words beside a label in the "why" panel. */
    row: label => page.locator('#factors dt', {hasText: label}).locator('+ dd').textContent(),

    async ask(name) {
      await page.locator('#names').getByRole('button', {name}).click();
      await player.wait(0.05);
    },

    /** Opens the control's tab first. */
    async control(tab, label) {
      await page.locator('#tabs').getByRole('button', {name: tab, exact: true}).click();
      return page.getByLabel(label, {exact: true}).filter({visible: true});
    },
  };
  await player.start(() => page.goto(pageUrl + link));
  return player;
}
