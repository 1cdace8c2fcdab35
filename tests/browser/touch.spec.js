import { setTimeout as pause } from 'node:timers/promises';
import { PHONE, TWO_MINES, expect, test } from './player.js';

const EXPERT = '#/mines?size=30x16&mines=99';

async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Clicks twice on one spot, with `between` awaited in between. The events are dated a tenth of a second apart,
 * however long the machine takes.
 */
async function doubleTap(you, spot, between) {
  const session = await you.page.context().newCDPSession(you.page);
  const hasTouch = await you.page.evaluate(() => navigator.maxTouchPoints > 0);
  const tap = async (timestamp) => {
    if (hasTouch) {
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [spot], timestamp });
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    } else {
      for (const type of ['mousePressed', 'mouseReleased']) await session.send('Input.dispatchMouseEvent', { type, ...spot, button: 'left', clickCount: 1, timestamp });
    }
  };
  await you.deliberately(async () => {
    const began = Date.now() / 1000;
    await tap(began);
    await between();
    await tap(began + 0.1);
    await you.page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));
  });
}

for (const [device, options] of Object.entries({ 'a double click': {}, 'a double tap': PHONE })) {
  test.describe(device, () => {
    test.use(options);

    test('deletes one branch', async ({ you }) => {
      await you.open('#/row?moves=e5');
      for (const square of ['a1', 'a2', 'a3']) {
        await you.jumpTo(1);
        await you.click(square);
      }
      await doubleTap(you, await centreOf(you.button('Delete the branch from a1')), () => expect(you.branches).toHaveCount(2));
      await you.press('Undo delete');
      await expect(you.branches).toHaveText(['a1', 'a2', 'a3']);
    });

    test('deletes one game', async ({ you }) => {
      await you.open();
      await you.upload('(;GN[One];B[aa])(;GN[Two];B[bb])(;GN[Three];B[cc])');
      await you.addAllAsOwn();
      await expect(you.dialog).toContainText('3 added');
      await doubleTap(you, await centreOf(you.listed.first().getByRole('button', { name: /^Delete/ })), () => expect(you.listed).toHaveCount(2));
      await you.press('Undo deleting 1');
      await expect(you.listed).toHaveCount(3);
    });

    test('plays no stone through a dialog that it closes', async ({ you }) => {
      await you.open('#/row?moves=a1');
      const squares = await you.page.getByRole('grid').boundingBox();
      await you.clickOn(you.page.getByTitle('Change this player').first());
      const spot = await centreOf(you.dialog.getByText('A person'));
      expect(Math.min(spot.x - squares.x, spot.y - squares.y, squares.x + squares.width - spot.x, squares.y + squares.height - spot.y)).toBeGreaterThan(0);
      await doubleTap(you, spot, () => expect(you.dialog).toHaveCount(0));
      await you.click('e5');
      await expect(you.entry(2)).toHaveText('2. O e5');
    });

    test('on Back goes back twice', async ({ you }) => {
      await you.open('#/row?moves=e5d4e6');
      await doubleTap(you, await centreOf(you.button('Back')), () => you.sees({ e6: 'empty' }));
      await you.sees({ d4: 'empty', e5: 'X' });
    });
  });
}

test('a double click skips no puzzle', async ({ you }) => {
  const title = you.page.locator('.banner h2');
  await you.open('#/puzzle?win=2&moves=f5k4f4j3n4i2g3');
  await expect(title).toContainText('Puzzle 1');
  await you.press('More');
  let next;
  await doubleTap(you, await centreOf(you.button('Another puzzle')), async () => {
    await expect(title).not.toHaveText('Puzzle 1');
    next = await title.innerText();
  });
  await you.press('Hint');
  await expect(you.advice).not.toBeEmpty();
  await expect(title).toHaveText(next);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  /** `hold` lets the time of a long press pass. */
  async function fingers(you, link) {
    await you.page.clock.install();
    await you.open(link);
    const session = await you.page.context().newCDPSession(you.page);
    const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    const hold = () => you.page.clock.fastForward(500);
    return { touch, hold };
  }

  const squareWidth = async (you) => (await you.square('a1').boundingBox()).width;

  async function pinch({ touch, hold }, { x, y }, from, to) {
    const apart = (spread) => [{ x: x - spread, y }, { x: x + spread, y }];
    await touch('touchStart', ...apart(from));
    for (let step = 1; step <= 5; step++) await touch('touchMove', ...apart(from + ((to - from) * step) / 5));
    await hold();
    await touch('touchEnd');
  }

  async function expectNoMove(you) {
    await expect(you.page.locator('.pressed')).toHaveCount(0);
    await expect(you.status).toContainText('Open any square');
    await expect(you.entry(1)).toHaveCount(0);
  }

  test('a long press or flag mode flags, and a tap opens', async ({ you }) => {
    const { touch } = await fingers(you, `${TWO_MINES}&start=b3`);
    await touch('touchStart', await you.centre('a4'));
    await you.sees({ a4: 'flag' });
    await touch('touchEnd');
    await you.tap('d3');
    await you.press('Flag mode');
    await you.tap('e4');
    await you.sees({ a4: 'flag', d3: '1', e4: 'flag' });
  });

  test('a long press that drifts flags or does nothing, and never opens', async ({ you }) => {
    const { touch, hold } = await fingers(you, `${TWO_MINES}&start=b3`);
    for (const [square, drift] of [['a4', 12], ['e4', 15]]) {
      const { x, y } = await you.centre(square);
      await touch('touchStart', { x, y });
      await touch('touchMove', { x, y: y + drift });
      await hold();
      await touch('touchEnd');
    }
    await you.sees({ a4: 'flag', e4: '(covered|flag)' });
  });

  test('a slow pan sets no flag, though its start showed one', async ({ you }) => {
    const { touch } = await fingers(you, `${TWO_MINES}&start=b3`);
    const { x, y } = await you.centre('a4');
    await touch('touchStart', { x, y });
    await you.sees({ a4: 'flag' });
    for (let step = 1; step <= 8; step++) await touch('touchMove', { x: x + 6 * step, y });
    await touch('touchEnd');
    await you.sees({ a4: 'covered' });
    await expect(you.entry(2)).toHaveCount(0);
  });

  for (const isFlagMode of [false, true]) {
    test(`a finger that stops a flick makes no move${isFlagMode ? ' in flag mode' : ''}, and the next one does`, async ({ you }) => {
      await you.open('#/mines?size=100x100&mines=900&deal=safe');
      if (isFlagMode) await you.press('Flag mode');
      const session = await you.page.context().newCDPSession(you.page);
      const touch = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
      const frame = you.page.locator('.viewport');
      const { x, y } = await centreOf(frame);
      const rest = async () => {
        await touch('touchStart', [{ x, y }]);
        await pause(800);
        await touch('touchEnd', []);
      };
      // A real fling is too short to be caught on a busy machine, so the board glides until a finger lands.
      await frame.evaluate((frame) => new Promise((scrolled) => {
        const glide = setInterval(() => frame.scrollBy(0, 1), 16);
        frame.addEventListener('scroll', scrolled);
        frame.addEventListener('pointerdown', () => clearInterval(glide));
      }));
      await rest();
      await expectNoMove(you);
      await rest();
      await expect(you.entry(1)).toContainText(isFlagMode ? 'open' : 'flag');
    });
  }

  test("a branch's × is a finger wide, and clear of each branch", async ({ you }) => {
    await you.open('#/row?moves=e5a1');
    await you.jumpTo(1);
    await you.tap('a2');
    const boxes = [you.branches.first(), you.button('Delete the branch from a1'), you.branches.last()].map((part) => part.boundingBox());
    const [own, cross, next] = await Promise.all(boxes);
    expect(Math.min(own.width, own.height, cross.width, cross.height)).toBeGreaterThanOrEqual(36);
    expect(Math.min(cross.x - own.x - own.width, next.x - cross.x - cross.width)).toBeGreaterThanOrEqual(8);
  });

  test('a pinch zooms about its own spot, a pan follows the finger, and neither makes a move', async ({ you }) => {
    const hand = await fingers(you, EXPERT);
    const [spot, fitted] = [await you.centre('p8'), await squareWidth(you)];
    await pinch(hand, spot, 40, 100);
    await expect.poll(() => squareWidth(you)).toBeGreaterThan(fitted * 2);
    const { x, y } = await you.centre('p8');
    expect(Math.hypot(x - spot.x, y - spot.y)).toBeLessThan(4);

    await hand.touch('touchStart', { x, y });
    for (let step = 1; step <= 8; step++) await hand.touch('touchMove', { x: x - 15 * step, y });
    await hand.hold();
    await hand.touch('touchEnd');
    await expect.poll(async () => (await you.centre('p8')).x).toBeLessThan(x - 50);
    await expectNoMove(you);
  });

  test('a pinch makes a board smaller too', async ({ you }) => {
    const hand = await fingers(you, '#/mines?size=9x9');
    const fitted = await squareWidth(you);
    await pinch(hand, await you.centre('e5'), 100, 50);
    await expect.poll(() => squareWidth(you)).toBeLessThan(fitted * 0.7);
    await expectNoMove(you);
  });

  test('a pinch with one finger off the squares makes no move', async ({ you }) => {
    const { touch, hold } = await fingers(you, '#/mines?size=9x9');
    const [on, off] = [{ ...(await you.centre('e5')), id: 1 }, { ...(await centreOf(you.page.locator('[data-goal]'))), id: 2 }];
    for (const [first, second] of [[on, off], [off, on]]) {
      await touch('touchStart', first);
      await touch('touchStart', first, second);
      await hold();
      await touch('touchEnd');
      await expectNoMove(you);
    }
  });

  test('a tap on a message does not go through to Undo', async ({ you }) => {
    await you.open('#/row?moves=e5d4');
    await you.tap('e5');
    const message = you.alert.getByText('already taken');
    await expect(message).toBeInViewport({ ratio: 1 });
    const [above, below] = [await message.boundingBox(), await you.button('Undo').boundingBox()];
    expect(above.y + above.height).toBeLessThanOrEqual(below.y);
    await you.deliberately(() => message.tap());
    await you.sees({ d4: 'O' });
  });

  test('the tap that closes a menu plays no stone', async ({ you }) => {
    await you.open();
    await you.press('More');
    const { x, y } = await you.centre('a1');
    await you.deliberately(() => you.page.touchscreen.tap(x, y));
    await expect(you.button('Share')).toBeHidden();
    await you.tap('e5');
    await you.sees({ e5: 'X', a1: 'empty' });
  });
});

test.describe("a phone's menus", () => {
  test.use(PHONE);

  test('get the focus back from the sheets that they open', async ({ you }) => {
    await you.open('#/row?moves=e5');
    for (const [opener, sheet] of [['New game', 'New game'],  ['More', 'Export…']]) {
      await you.press(sheet);
      await expect(you.dialog).toBeVisible();
      await you.page.keyboard.press('Escape');
      await expect(you.button(opener)).toBeFocused();
    }
  });
});
