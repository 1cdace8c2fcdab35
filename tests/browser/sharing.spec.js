import { createHash } from 'node:crypto';
import { serveHost, stored } from './host.mjs';
import { GOMOKU, TWO_MINES, expect, test } from './player.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const LESSON = '(;GM[4]SZ[15]PB[Anna]PW[Boris];B[hh];W[hg];B[ig]C[花月 <b>is</b> strong]LB[jf:A](;W[gi];B[jf])(;W[jf]C[the other way]))';

const clipboard = (you) => you.page.evaluate(() => navigator.clipboard.readText());
const pageCount = (pdf) => pdf.toString('latin1').match(/\/Type \/Page\b/g).length;

async function openLesson(you, sgf = LESSON) {
  await you.open();
  await you.upload(sgf);
  await you.jumpTo(3);
}

/** Runs `use` on a page of another origin, in a profile that has never seen the site. */
async function inHostPage(browser, frames, use, name) {
  const [host, context] = [await serveHost(frames, name), await browser.newContext()];
  const page = await context.newPage();
  await page.goto(host.url);
  await use(page);
  await context.close();
  host.close();
}

test('a link carries the lesson to another profile, and stays text', async ({ you, browser }) => {
  await openLesson(you);
  await you.press('Share');
  await you.audit();
  await you.press('Copy link');
  const pupil = await browser.newPage();
  await pupil.goto(await clipboard(you));
  await expect(pupil.locator('[data-comment]')).toHaveText('花月 <b>is</b> strong');
  await expect(pupil.locator('[data-branch]')).toHaveText([/g7/, /j10/]);
  await pupil.close();
});

test('a link too long for a chat says so, and offers the file and the line', async ({ you }) => {
  const noise = createHash('shake256', { outputLength: 2000 }).update('').digest('hex');
  await openLesson(you, LESSON.replace('the other way', noise));
  await you.press('Share');
  await expect(you.dialog).toContainText('too long for some chat programs');
  expect(String(await you.download('SGF'))).toContain(noise);
  await you.press('One line');
  expect(await clipboard(you)).toMatch(/&moves=h8h9i9$/);
});

test('an embed works in a page of another origin, and leaves that page alone', async ({ you, browser }) => {
  await openLesson(you);
  await you.press('Share', 'Embed');
  await you.pick('Light or dark', 'Dark');
  await you.pick('Language', 'Español');
  await you.press('Copy code');
  await inHostPage(browser, await clipboard(you), async (page) => {
    const [embed, entries] = [page.frameLocator('iframe'), await page.evaluate(() => history.length)];
    await expect(embed.locator('[data-comment]')).toHaveText('花月 <b>is</b> strong');
    await expect(embed.locator('body')).toHaveCSS('background-color', 'rgb(22, 24, 28)');
    await expect(page.getByRole('textbox')).toBeFocused();
    // A refusal appears below the fold, and must not pull the host page down to it.
    await embed.locator('[data-square=h8]').dispatchEvent('click');
    await expect(embed.getByRole('alert')).toContainText('h8');
    await embed.locator('[data-square=j10]').dispatchEvent('click');
    await expect(embed.locator('[data-comment]')).toHaveText('the other way');
    expect(await page.evaluate(() => [scrollY, history.length])).toEqual([0, entries]);
    await page.mouse.move(200, 500);
    await page.mouse.wheel(0, 300);
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(300);
    expect(await page.frames()[1].evaluate(stored)).toEqual([0, 0, 0, 0]);

    const [full] = await Promise.all([page.context().waitForEvent('page'), embed.getByRole('link', { name: 'Abrir en Takeback' }).click()]);
    await expect(full.locator('[data-ply="4"]')).toHaveAttribute('aria-current', 'step');
    await expect(full.locator('[data-comment]')).toHaveText('the other way');
  });
});

test('a game, a puzzle and a minefield fit any frame, and ten start no worker', async ({ you, browser }) => {
  const links = [`${GOMOKU}&moves=h8`, '#/puzzle?win=2&moves=h8a1i8a3j8a5', '#/mines?size=30x16&mines=99'];
  const sizes = [[420, 560], [240, 260], [700, 300]];
  const frame = (link, [width, height]) => `<iframe src="${you.site.url}${link}&embed=1" width="${width}" height="${height}"></iframe>`;
  const frames = [...links.flatMap((link) => sizes.map((size) => frame(link, size))), frame(`${TWO_MINES}&start=b3`, sizes[0])];
  await inHostPage(browser, frames.join(''), async (page) => {
    for (const embed of page.frames().slice(1)) {
      await embed.locator('[data-square]').first().waitFor();
      const overflow = () => ['html', '.viewport'].map((part) => document.querySelector(part)).map((part) => part.scrollHeight - part.clientHeight + part.scrollWidth - part.clientWidth);
      await expect.poll(() => embed.evaluate(overflow)).toEqual([0, 0]);
    }
    expect([page.frames().length, you.site.asked.filter((file) => file.includes('worker'))]).toEqual([11, []]);
  }, 'localhost');
});

test('a puzzle is solved in an embed that is entered on the full page', async ({ you }) => {
  await you.open();
  await you.page.evaluate(() => (location.hash = '#/puzzle?win=1&black=e8f8g8h8&embed=1'));
  await you.page.getByRole('link', { name: 'Open in Takeback' }).waitFor();
  await you.click('i8');
  await expect(you.status).toHaveText('Solved!');
  await you.audit();
});

test('the animated picture has a frame for each position', async ({ you }) => {
  await you.open(`${GOMOKU}&moves=h8i9j10`);
  await you.press('Share', 'Picture');
  const bytes = [...(await you.download('GIF'))];
  const frames = await you.page.evaluate(async (bytes) => {
    const decoder = new window.ImageDecoder({ type: 'image/gif', data: new Uint8Array(bytes) });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    return decoder.tracks.selectedTrack.frameCount;
  }, bytes);
  expect(frames).toBe(4);
});

test("the browser's Print gives the game's diagrams, and none of the screen", async ({ you }) => {
  await openLesson(you);
  await you.page.evaluate(() => addEventListener('beforeprint', () => (window.printed = document.querySelector('#printout').textContent)));
  expect(pageCount(await you.page.pdf({ format: 'Letter' }))).toBe(1);
  expect(await you.page.evaluate(() => window.printed)).toMatch(/Anna – Boris.*Diagram 1.*<b>is<\/b>.*Diagram 3.*the other way/s);
});

test('a worksheet has six puzzles a page and then the answers, on A4 and on Letter', async ({ you }) => {
  await you.open();
  await you.press('Puzzles', 'Worksheet');
  await you.pick('Theme', 'Renju');
  await you.pick('Puzzles', '12');
  await expect(you.page.locator('#printout .code')).toHaveCount(12);
  await expect(you.button('Print…')).toBeVisible();
  for (const format of ['A4', 'Letter']) expect(pageCount(await you.page.pdf({ format }))).toBe(3);
  await you.page.emulateMedia({ media: 'print' });
  await expect(you.dialog).toBeHidden();
  await expect(you.page.locator('.answers li')).toHaveText(Array(12).fill(/^[a-o]\d/));
});

test('a puzzle from the editor goes into a set, whose end gives a score to send back', async ({ you }) => {
  await you.open('#/setup?size=9x9&look=stones&black=c5d5e5');
  await you.press('Make a puzzle');
  await expect(you.status).toHaveText('Black to move. Win in 2 moves.');
  await you.press('Add to my set', 'My set (1)');
  await you.dialog.getByRole('textbox', { name: 'Title' }).fill('Monday');
  await you.press('Remove puzzle 1', 'Undo delete', 'Copy link');
  const pupil = await you.inNewTab(new URL(await clipboard(you)).hash);
  await pupil.click('f5');
  await expect(pupil.status).toContainText('Win in 1 move');
  await pupil.clickOn(pupil.page.locator('[data-square=b5].empty, [data-square=g5].empty'));
  await pupil.press('See my score', 'Share result');
  expect(await clipboard(pupil)).toMatch(/^Monday: 1 of 1 solved\n✓\nhttp.*#\/puzzle-set\?set=[\w-]+$/);
});

test('a chat program finds a title, a description and a picture', async ({ you, request }) => {
  await you.open();
  const content = (name) => you.page.locator(`meta[property="og:${name}"]`).getAttribute('content');
  expect([await content('title'), await content('description')]).toEqual(['Takeback', expect.stringContaining('Take back any move')]);
  const picture = await (await request.get(new URL(await content('image'), you.site.url).href)).body();
  expect([picture.readUInt32BE(16), picture.readUInt32BE(20)].map(String)).toEqual([await content('image:width'), await content('image:height')]);
});
