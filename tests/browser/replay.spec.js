import { PHONE, TWO_MINES, expect, test } from './player.js';

/** Covered above a wall of 1 1 2 1 1, with mines at b3, d3, a4 and e4. */
const WALL = '#/mines?size=5x4&layout=8a800&start=c1';

const slider = (you) => you.page.getByRole('slider', { name: 'Replay' });

/** An EVF of that board, with each click as its milliseconds, its column and its row from the top. */
function evf(clicks) {
  const header = [3, 0x80, 0, 4, 5, 0, 4, 16, 0, 0, 0, 7, 0, 0, 0];
  const events = clicks.flatMap(([time, x, y]) => [2, 3].flatMap((kind) => [kind, 0, time >> 8, time & 255, 0, 16 * x, 0, 16 * y]));
  return Buffer.from([...header, ...Buffer.from('program\0Name\0\0\0\0\0\0\0'), 0x8a, 0x80, 0, ...events, 255]);
}

const WON = evf([[0, 2, 3], [5000, 0, 1], [5200, 2, 1], [5400, 4, 1], [5500, 4, 1], [5600, 1, 0], [5800, 2, 0], [6000, 3, 0]]);

test('a game is watched to its end, dragged through, and played on from the middle', async ({ you }) => {
  await you.open(`${TWO_MINES}&start=b3`);
  await you.click('d4 c1');
  await you.press('Watch');
  await expect(slider(you)).toBeVisible();
  await expect(you.button('Play the replay')).toBeVisible();
  await expect(you.status).toHaveText('You win');
  await slider(you).press('Home');
  await you.sees({ b3: '1', d4: 'covered' });
  await you.click('e4');
  await expect(slider(you)).toHaveCount(0);
  await expect(you.result).toContainText('an extra try');
  expect((await you.games())[0]).toContain('· won ·');
});

test('an exported game opens as a replay, and a cut one is refused', async ({ you }) => {
  await you.open(`${TWO_MINES}&start=b3`);
  await you.click('d4 c1');
  await you.press('Export…');
  const file = await you.download('EVF');
  await you.press('Close');
  await you.upload(file.subarray(0, -5));
  await expect(you.alert).toContainText('This EVF replay is cut short');
  await you.upload(file);
  await slider(you).press('End');
  await expect(you.status).toHaveText('You win');
  await expect(you.entry(3)).toHaveText('3. open c1');
});

for (const [device, options] of [['a desktop', {}], ['a phone', PHONE]]) {
  test.describe(`on ${device}`, () => {
    test.use(options);

    test('the review of a replay leads to the pattern that was waiting', async ({ you }) => {
      const { page } = await you.open(WALL);
      await you.upload(WON);
      await slider(you).waitFor();
      await you.press('Review');
      const review = page.locator('[data-review][data-done]');
      await expect(review).toContainText(/No guesses.*1 long pause, 83% of the time.*1 wasted click/);
      await you.clickOn(review.getByText('1 long pause'));
      await you.clickOn(review.getByRole('button', { name: /A pause of 5.0 s. A 1-2-1/ }));
      await you.sees({ c3: 'covered, .*suggested' });
      await expect(slider(you)).toBeInViewport();
      await you.audit();
      await you.press('Close the replay');
      await expect(you.result).toContainText('6.00 s');
    });
  });
}
