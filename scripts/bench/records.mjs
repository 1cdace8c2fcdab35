// The suites for files, the library and the game database.

import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { renjuNet } from '../../tests/browser/records.mjs';
import { timeCommand } from './command-line.mjs';
import { book, games, replay } from './inputs.mjs';
import { Visit } from './visit.mjs';

/** @param {string} title @param {number} moves @param {boolean} hasLabels @returns {import('./rows.mjs').Suite} */
const bookSuite = (title, moves, hasLabels) => ({
  title,
  sizes: [`${(moves / 10).toLocaleString('en')} moves`, moves.toLocaleString('en')],
  async measure(run, large) {
    const [you, file] = [await Visit.start(run), await run.file('book.lib', book(large ? moves : moves / 10, hasLabels, run.draw))];
    await you.open();
    await you.time('Open', () => you.upload(file).then(() => you.sees('[data-square=h8].black')));
    await you.time('Reload', () => you.reload());
    await you.time('A step', () => you.press('Forward'));
    await you.time('A new move', () => you.click('.square.empty:not(.next-move)'));
    await you.time('The tree', () => you.press('Tree'));
    await you.time('The explorer', () => you.press('Explorer').then(() => you.sees('[aria-busy=false]')));
    await you.time('Share', () => you.press('More', 'Share'));
    await you.time('Export…', () => you.press('Close', 'More', 'Export…'));
    await you.time('Write SGF', () => you.download('SGF'));
    await you.time('Write a book', () => you.download('RenLib'));
    await you.context.close();
    timeCommand(run, 'convert --to lib', 'convert', '--to', 'lib', file);
    timeCommand(run, 'inspect, of that SGF', 'inspect', timeCommand(run, 'convert --to sgf', 'convert', '--to', 'sgf', file));
  },
});

export const plainBook = bookSuite('A book', 1_999_990, false);
export const labelledBook = bookSuite('A labelled book', 1_000_000, true);

/** @type {import('./rows.mjs').Suite} */
export const longReplay = {
  title: 'A replay on 100x100',
  sizes: ['5,000 clicks', '50,000'],
  async measure(run, large) {
    const [you, file] = [await Visit.start(run), await run.file('game.rawvf', replay(large ? 50_000 : 5000, run.draw))];
    await you.open();
    await you.time('Open', () => you.upload(file).then(() => you.sees('[type=range]')));
    await you.time('Seek to the middle', () => you.type('[type=range]', large ? '4000' : '400'));
    await you.time('A step', () => you.press('Forward'));
    await you.time('Reload', () => you.reload());
    await you.time('A review', () => you.press('Review').then(() => you.sees('[data-done]')));
    await you.context.close();
    timeCommand(run, 'convert --to evf', 'convert', '--to', 'evf', file);
  },
};

/** @type {import('./rows.mjs').Suite} */
export const library = {
  title: 'My games',
  sizes: ['2,000', '20,000'],
  async measure(run, large) {
    const count = large ? 20_000 : 2000;
    const [you, file] = [await Visit.start(run), await run.file('games.sgf', games(count, run.draw))];
    const isAdded = (/** @type {Visit} */ visit) => visit.sees('.import:not(:has(progress))', ' added');
    await you.open();
    await you.time('Import from SGF', async () => {
      await you.upload(file);
      await you.click('.add-all [type=checkbox]');
      await you.press('Add all');
      await isAdded(you);
    });
    await you.press('Close');
    await you.open('#/row?size=15x15&moves=h8');
    await you.time('Reload', () => you.reload());
    await you.time('A move', () => you.click('[data-square=a1]'));
    await you.time('The list, with every game read', () => you.press('My games').then(() => you.sees('.games[aria-busy=false]')));
    await you.time('A search', () => you.type('[type=search]', 'game 19'));
    const backup = join(run.folder, 'backup.json.gz');
    await copyFile(await you.time('Export a backup', () => you.download('Export a backup')), backup);
    await you.time('Home', () => you.press('Close', 'Home'));
    await you.context.close();
    const other = await Visit.start(run);
    await other.open();
    await other.time('Import that backup', () => other.upload(backup).then(() => isAdded(other)));
    await other.context.close();
  },
};

/** @type {import('./rows.mjs').Suite} */
export const collection = {
  title: 'A collection',
  sizes: ['15,000 games', '150,000'],
  async measure(run, large) {
    const [you, file] = [await Visit.start(run), await run.file('games.rif', renjuNet(large ? 150_000 : 15_000, 1 + run.draw(1e9)))];
    await you.open('#/row?rule=renju&moves=h8');
    await you.time('Import', () => you.upload(file).then(() => you.press('Add all')).then(() => you.sees('.import:not(:has(progress))', ' added')));
    await you.sees('[data-found]');
    await you.time('A search', () => you.type('[type=search]', 'n77x').then(() => you.sees('dialog:not(:has([aria-busy=true]))')));
    await you.time('Reload', () => you.press('Close').then(() => you.reload()));
    await you.time('The explorer’s first answer', () => you.press('More', 'Study', 'Explorer').then(() => you.sees('[data-move]')));
    await you.time('Its next', () => you.click('[data-move]').then(() => you.sees('main:not(:has([aria-busy=true])) [data-move]')));
    await you.context.close();
    timeCommand(run, 'inspect', 'inspect', file);
    timeCommand(run, 'convert --to sgf', 'convert', '--to', 'sgf', file);
  },
};
