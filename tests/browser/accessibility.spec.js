import { GOMOKU, PHONE, TIC_TAC_TOE, TWO_MINES, expect, test } from './player.js';

const THEMES = ['Wood', 'Slate', 'Jade', 'Ink', 'Classic'];

/** Audits what is on screen under each theme. A theme changes only colours, so the others need only their contrast judged. */
async function auditInEachTheme(you) {
  await you.audit();
  const chosen = await you.page.locator('html').getAttribute('data-theme');
  for (const theme of [...THEMES.map((name) => name.toLowerCase()).filter((theme) => theme !== chosen), chosen]) {
    await you.page.evaluate((theme) => (document.documentElement.dataset.theme = theme), theme);
    if (theme !== chosen) await test.step(theme, () => you.audit({ runOnly: ['color-contrast'] }));
  }
}

test('each theme that Settings offers has colours of its own, and is remembered', async ({ you }) => {
  await you.open(GOMOKU);
  await you.press('Settings');
  await expect(you.dialog.getByRole('group', { name: 'Theme' }).locator('label')).toHaveText(THEMES);
  const accents = new Set();
  for (const theme of THEMES) {
    await you.choose(theme);
    await expect(you.page.locator('html')).toHaveAttribute('data-theme', theme.toLowerCase());
    accents.add(await you.page.locator('html').evaluate((page) => getComputedStyle(page).getPropertyValue('--accent')));
  }
  expect(accents.size).toBe(THEMES.length);
  await you.page.reload();
  await expect(you.page.locator('html')).toHaveAttribute('data-theme', 'classic');
});

for (const [name, options] of Object.entries({ 'light, on a desktop': { colorScheme: 'light' }, 'dark, on a phone': { colorScheme: 'dark', ...PHONE } })) {
  test.describe(name, () => {
    test.use({ ...options, contextOptions: { reducedMotion: 'reduce' } });

    test('axe finds nothing in a finished game, and in its review with branches', async ({ you }) => {
      await you.open(`${TIC_TAC_TOE}&look=stones&moves=b2b3a3c1a1a2c3`);
      await auditInEachTheme(you);
      await you.jumpTo(2);
      await you.type('b1');
      await you.type('b1');
      await expect(you.alert).toContainText('already taken');
      await you.press('Engine');
      await expect(you.page.locator('[data-analysis]')).toContainText('Proved');
      await auditInEachTheme(you);
      await you.clickOn(you.page.locator('[data-branch=a3]'));
      await you.press('Review');
      await expect(you.page.locator('[data-done]')).toBeVisible();
      await auditInEachTheme(you);
      await you.jumpTo(2);
      await you.press('Take a look', 'Why?', 'Try again', 'Show me');
      await auditInEachTheme(you);
    });

    test('axe finds nothing in Minesweeper with a hint and the odds, or after a loss', async ({ you }) => {
      await you.open('#/mines?size=8x8&mines=18');
      await you.type('d4');
      await you.sees({ d4: '0' });
      await you.press('Odds', 'Hint');
      await expect(you.advice).toContainText('safe');
      await auditInEachTheme(you);
      await you.open(`${TWO_MINES}&start=a4`);
      await expect(you.result).toBeVisible();
      await auditInEachTheme(you);
    });

    test('axe finds nothing in the sheets', async ({ you }) => {
      await you.open(`${TIC_TAC_TOE}&moves=b2`);
      const openers = {
        'New game': async () => {
          await you.press('New game');
          await you.choose('The computer');
          await you.clickOn(you.dialog.getByText('More options'));
        },
        'Who plays?': () => you.clickOn(you.page.getByTitle('Change this player').first()),
        Export: () => you.press('Export…'),
        Learn: () => you.press('Learn'),
        Puzzles: async () => {
          await you.press('Puzzles');
          await you.page.locator('[data-rating]').waitFor();
        },
        'My games': () => you.games(),
        Settings: () => you.press('Settings'),
        Keys: () => you.page.keyboard.press('?'),
        'Choose a game': () => you.upload('(;B[aa])(;B[bb])'),
      };
      for (const [sheet, open] of Object.entries(openers)) {
        await open();
        await expect(you.page.getByRole('dialog', { name: sheet })).toBeVisible();
        await test.step(sheet, () => auditInEachTheme(you));
        await you.page.keyboard.press('Escape');
        await expect(you.dialog).toHaveCount(0);
      }
    });
  });
}
