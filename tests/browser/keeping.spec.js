import { TWO_MINES, expect, fixture, test } from './player.js';
import { manyGames } from './records.mjs';

/** Makes the database refuse every write, as a full one does. The result makes room again. */
async function fillDatabase(you) {
  await you.page.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    window.makeRoom = () => void (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  return () => you.page.evaluate(() => window.makeRoom());
}

/** Puts this text in each entry of the database whose key starts so. */
function rewriteEntries(you, prefix, text) {
  return you.page.evaluate(async ([prefix, text]) => {
    const opening = indexedDB.open('takeback');
    await new Promise((opened) => (opening.onsuccess = opened));
    const transaction = opening.result.transaction('entries', 'readwrite');
    const entries = transaction.objectStore('entries');
    const keys = entries.getAllKeys(IDBKeyRange.bound(prefix, `${prefix}~`));
    keys.onsuccess = () => keys.result.forEach((key) => entries.put(text, key));
    await new Promise((done) => (transaction.oncomplete = done));
    opening.result.close();
  }, [prefix, text]);
}

/** Reloads, and tells whether the browser asked first. The answer is yes. */
async function isAskedOnLeaving(you) {
  let isAsked = false;
  you.page.once('dialog', (question) => {
    isAsked = question.type() === 'beforeunload';
    question.accept();
  });
  await you.page.reload();
  you.page.removeAllListeners('dialog');
  return isAsked;
}

const storedLocally = (you) => you.page.evaluate(() => ({ ...localStorage }));

/** Leaves these in `localStorage`, from a page of the site that is not the game. */
async function storeAsVersion1(you, entries) {
  const page = await you.page.context().newPage();
  await page.goto(`${you.site.url}icons/icon.svg`);
  await page.evaluate((entries) => void Object.assign(localStorage, entries), entries);
  await page.close();
}

test('a reload in the same instant as a move keeps it, and outranks the address', async ({ you }) => {
  await you.open('#/row?moves=e5d4');
  await you.jumpTo(1);
  await Promise.all([
    you.page.waitForEvent('load'),
    you.page.evaluate(() => {
      document.querySelector('[data-square=a1]').click();
      location.reload();
    }),
  ]);
  await you.sees({ a1: 'O' });
  await expect(you.branches).toHaveText(['d4', 'a1']);
});

test('a tab closed straight after a move has kept it, and asks nothing', async ({ you }) => {
  await you.open();
  const other = await you.inNewTab('#/row?size=3x3');
  await other.click('b2');
  expect(await isAskedOnLeaving(other)).toBe(false);
  await other.click('a1');
  await Promise.all([other.page.waitForEvent('close'), other.page.close({ runBeforeUnload: true })]);
  await (await you.inNewTab()).sees({ b2: 'X', a1: 'O' });
});

test('two tabs on one game never overwrite each other', async ({ you }) => {
  await you.open('#/row?moves=e5');
  await you.games();
  await you.press('Close');
  // This tab hears nothing of the other, like one that a phone has put to sleep.
  await you.page.context().addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  const other = await you.inNewTab();
  await other.click('a1 a2');
  await other.games();
  await you.click('i9');
  await expect(you.page.locator('[data-branch=a1]')).toBeVisible();
  for (const tab of [you, other]) await tab.page.reload();
  await you.sees({ i9: 'O', a1: 'empty' });
  await other.sees({ i9: 'empty', a2: 'X' });
  await expect(other.branches).toHaveText(['a1', 'i9']);
  expect(await you.games()).toHaveLength(1);
});

test('a game won in another tab stays won when this one opens it', async ({ you }) => {
  await you.open(`${TWO_MINES}&start=b3`);
  await you.games();
  const other = await you.inNewTab();
  await other.click('c1');
  await expect(other.status).toContainText('You win');
  await expect(you.listed).toHaveText([/ won/]);
  await you.press('Minesweeper, 5x4, 2 mines');
  await you.page.reload();
  expect(await you.games()).toEqual([expect.stringContaining(' won')]);
});

test('persistent storage is asked for once a game is worth keeping', async ({ you }) => {
  await you.page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => void window.asked++;
  });
  await you.open('#/row?size=3x3&moves=a1');
  await you.games();
  await expect(you.dialog).toContainText('Export a backup first, then import it there');
  expect(await you.page.evaluate(() => window.asked)).toBe(0);
  await you.press('Close');
  await you.click('b1 a2 b2 a3');
  await expect.poll(() => you.page.evaluate(() => window.asked)).toBe(1);
});

test('with storage full the game goes on, says so, and is saved once there is room', async ({ you, context }) => {
  const session = await context.newCDPSession(you.page);
  const origin = new URL(you.site.url).origin;
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await you.open();
  await you.click('e5');
  await expect(you.alert).toContainText("not being saved: this browser's storage is full");
  await you.newGame();
  await session.send('Storage.overrideQuotaForOrigin', { origin });
  await you.click('a1');
  await expect(you.alert).toBeEmpty();
  expect(await (await you.inNewTab()).games()).toHaveLength(2);
  // The service worker had no room either.
  you.faults.length = 0;
});

test('with storage full, an unsaved game can be reopened, and deleting another saves it', async ({ you }) => {
  await you.open('#/row?size=3x3&moves=a1b2');
  await you.newGame('Five in a row');
  await you.click('e5');
  await you.games();
  await you.press('Close');
  const makeRoom = await fillDatabase(you);
  await you.click('a1');
  await you.newGame();
  await you.page.goBack();
  await you.sees({ a1: 'O' });
  await expect(you.alert).toContainText('not being saved');
  await you.games();
  await makeRoom();
  await you.press('Delete Tic-tac-toe', 'Close');
  await expect(you.alert).toBeEmpty();
  expect(await isAskedOnLeaving(you)).toBe(false);
  await you.sees({ a1: 'O' });
});

test('with storage full, leaving is asked about, and the moves wait for room', async ({ you }) => {
  await you.open();
  await fillDatabase(you);
  await you.click('e5 d4');
  await expect(you.alert).toContainText('storage is full');
  expect(await isAskedOnLeaving(you)).toBe(true);
  await you.sees({ d4: 'O' });
  expect(await you.games()).toEqual([expect.stringContaining('2 moves')]);
});

test('an import that finds storage full says how many games it left out', async ({ you }) => {
  await you.open();
  await fillDatabase(you);
  await you.upload(manyGames(5));
  await you.addAllAsOwn();
  await expect(you.dialog).toContainText("stopped because this browser's storage is full, with 5 games left out");
});

test('with storage blocked the game goes on, says so, can be backed up, and asks before leaving', async ({ you }) => {
  await you.page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get: refuse });
    IDBFactory.prototype.open = refuse;
  });
  await you.open();
  await you.click('e5');
  await expect(you.alert).toContainText('blocks storage');
  await expect(you.page).toHaveURL(/moves=e5(&|$)/);
  await you.games();
  expect(String(await you.download('Export a backup'))).toContain('"e5"');
  expect(await isAskedOnLeaving(you)).toBe(true);
  await expect(you.alert).toContainText('blocks storage');
  await you.sees({ e5: 'X' });
});

test('with a damaged database the game goes on, says what to do, and asks before leaving', async ({ you }) => {
  await you.page.addInitScript(() => void (indexedDB.open('takeback', 2).onsuccess = (event) => event.target.result.close()));
  await you.open();
  await you.click('e5 d4');
  await expect(you.alert).toContainText('storage is damaged. Reload the page');
  expect(await isAskedOnLeaving(you)).toBe(true);
  await you.sees({ d4: 'O' });
});

test('a lost connection is opened again, with no alert', async ({ you }) => {
  await you.open('#/row?moves=e5');
  await you.games();
  await you.press('Close');
  await you.page.evaluate(() => {
    const { get } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.get = () => {
      IDBObjectStore.prototype.get = get;
      throw new DOMException('', 'UnknownError');
    };
  });
  await you.click('d4');
  await you.games();
  await expect(you.listed).toHaveText([/2 moves/]);
  await expect(you.page.getByText('not being saved')).toHaveCount(0);
});

test('a page in the back/forward cache holds no transaction, and saves when it is shown again', async ({ you }) => {
  await you.open('#/row?moves=e5');
  await you.games();
  await you.press('Close');
  const events = await you.page.evaluate(() => new Promise((done) => {
    const [{ transaction }, events] = [IDBDatabase.prototype, []];
    IDBDatabase.prototype.transaction = function (...options) {
      const begun = transaction.apply(this, options);
      for (const end of ['abort', 'complete']) begun.addEventListener(end, () => events.push(end));
      if (events.push('begin') === 1) {
        queueMicrotask(() => dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true })));
        setTimeout(() => done([...events]), 500);
      }
      return begun;
    };
    document.querySelector('[data-square=d4]').click();
  }));
  expect(events).toEqual(['begin', 'abort']);
  await you.page.evaluate(() => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })));
  await you.games();
  await expect(you.listed).toHaveText([/2 moves/]);
  await expect(you.page.getByText('not being saved')).toHaveCount(0);
});

test('while the database stays lost, neither the list nor a backup passes for whole', async ({ you }) => {
  await you.open('#/row?size=3x3&moves=a1b2');
  await you.newGame('Five in a row');
  await you.click('e5');
  await you.games();
  await you.press('Close');
  await you.page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    window.mend = () => void (IDBDatabase.prototype.transaction = transaction);
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException('', 'UnknownError');
    };
  });
  await you.games();
  await expect(you.dialog).toContainText(/could not be read, because the connection .* was lost/);
  await expect(you.dialog).not.toContainText('Every game that you play is kept here');
  expect(String(await you.download('Export a backup'))).toContain('"e5"');
  await expect(you.dialog).toContainText(/This is not a full backup.* only 1 game from this tab/);
  await you.page.evaluate(() => window.mend());
  await you.press('Retry');
  await expect(you.listed).toHaveCount(2);
  await expect(you.dialog).toContainText('No backup has been made');
});

test('an entry that the browser cannot read costs a backup only its own moves', async ({ you }) => {
  await you.open('#/row?size=3x3&moves=a1b2');
  await you.newGame('Five in a row');
  await you.click('e5');
  // A deleted branch has an entry of its own, which is read after the moves.
  await you.press('Undo');
  await you.click('d4');
  await you.press('Delete the branch from e5');
  await you.games();
  await you.page.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    let bad;
    for (const name of ['get', 'getAll']) {
      const read = IDBObjectStore.prototype[name];
      IDBObjectStore.prototype[name] = function (query, ...rest) {
        const key = query.lower ?? query;
        bad ??= key.match(/^moves\/\w+\//)?.[0];
        // Adding a key that exists fails as a read does: late, and with an abort unless that is prevented.
        return bad && key.startsWith(bad) ? add.call(this, '', `${bad}00000000`) : read.call(this, query, ...rest);
      };
    }
  });
  await you.download('Export a backup');
  await expect(you.dialog).toContainText('The backup holds 2 games. 1 game may be missing moves that could not be read');
});

test('a game whose moves are damaged says so, and the page plays on', async ({ you }) => {
  await you.open('#/row?moves=e5');
  await you.newGame('Tic-tac-toe');
  await you.games();
  await rewriteEntries(you, 'moves/', '[{"at');
  await you.press('Five in a row');
  await expect(you.alert).toContainText('damaged');
  await you.click('a1');
  await you.page.reload();
  await you.sees({ a1: '[XO]' });
});

test.describe('what version 1 saved', () => {
  const [entries, preferences] = JSON.parse(fixture('backup-v1.json')).data;
  const saved = { ...Object.fromEntries(entries), 'takeback:preferences': JSON.stringify({ version: 1, data: preferences }) };

  test('migrates whole, and only then leaves localStorage', async ({ you }) => {
    await storeAsVersion1(you, saved);
    await you.open();
    await expect.poll(async () => Object.keys(await storedLocally(you)).filter((key) => key in saved)).toEqual([]);
    await you.page.reload();
    expect(await you.games()).toHaveLength(2);
    await expect(you.dialog).toContainText('41.25 s');
    await you.press('Club night <b>');
    await you.sees({ g7: 'White, .*move 2', o15: 'White' });
    await expect(you.page.locator('[data-comment]')).toHaveText('the better try');
    await expect(you.branches).toHaveText(['i9', 'g7']);
  });

  test('stays, and can be played, while the database has no room', async ({ you, context }) => {
    await storeAsVersion1(you, saved);
    const session = await context.newCDPSession(you.page);
    const origin = new URL(you.site.url).origin;
    await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
    await you.open();
    expect(await you.games()).toHaveLength(2);
    expect(await storedLocally(you)).toMatchObject(saved);
    await session.send('Storage.overrideQuotaForOrigin', { origin });
    await you.page.reload();
    expect(await you.games()).toHaveLength(2);
    expect(Object.keys(await storedLocally(you)).filter((key) => key in saved)).toEqual([]);
    you.faults.length = 0;
  });

  test('is picked up from a tab of the old release that is still open', async ({ you }) => {
    await you.open();
    await you.games();
    await storeAsVersion1(you, Object.fromEntries(entries.slice(0, 1)));
    await expect(you.listed).toHaveText([/Club night/]);
  });

  test('is reported and left if it is damaged or newer, and the other games open', async ({ you }) => {
    const unreadable = { 'takeback:game:a:1': '{"version":1,"da', 'takeback:game:b:1': '{"version":7}' };
    await storeAsVersion1(you, { ...saved, ...unreadable });
    await you.open();
    expect((await you.games()).join()).toMatch(/(?=.*damaged)(?=.*newer version)/s);
    await you.press('Club night <b>');
    await you.sees({ g7: 'White' });
    expect(await storedLocally(you)).toMatchObject(unreadable);
  });
});
