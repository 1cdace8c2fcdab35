// Every screen and sheet, at four sizes and in every language.

import { readFileSync, readdirSync } from 'node:fs';
import { cutOff } from './languages.js';
import { invitation, test as live } from './live.js';
import { GOMOKU, expect, test } from './player.js';
import { TOURS, take } from './tours.js';

const SIZES = [[320, 520], [375, 553], [667, 375], [1366, 768]];
const LOCALES = new URL('../../locales/', import.meta.url);

/** A language's messages that take one line, by their ids. */
const messages = (tag) => new Map([...readFileSync(new URL(`${tag}.ftl`, LOCALES), 'utf8').matchAll(/^([\w-]+) = (.+)$/gm)].map(([, id, text]) => [id, text]));

/** Several messages may have one English text, so the name is any of their translations. */
function translator(tag) {
  const [english, own] = [messages('en'), messages(tag)];
  const escaped = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  return (name) => new RegExp(`^(${[...english].filter(([, text]) => text === name).map(([id]) => escaped(own.get(id) ?? name)).join('|')})$`);
}

/** Runs in the page. What is under something else, or is outside the window or its panel where no scrolling reaches it. */
function hidden() {
  const top = document.querySelector('dialog[open]') ?? document.querySelector('.menu') ?? document.querySelector('#app');
  const isInScroller = (part) => part && (/auto|scroll/.test(getComputedStyle(part).overflow) || isInScroller(part.parentElement));
  const isUnseen = (part) => part && (getComputedStyle(part).clipPath === 'inset(50%)' || getComputedStyle(part).opacity === '0' || isUnseen(part.parentElement));
  const isWhole = (part, frame = part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    return [[x, top + 3], [x, bottom - 3], [left + 3, y], [right - 3, y]].every((at) => frame.contains(document.elementFromPoint(...at)));
  };
  const parts = (selector) => [...top.querySelectorAll(selector)].filter((part) => part.checkVisibility() && !isUnseen(part));
  const covered = parts('button, select, summary, textarea, input:not([type=radio]), h1, h2, p:not([role=status], :empty)').filter((part) => {
    if (part.closest('.moves') || part.offsetHeight < 8) return false;
    if (isInScroller(part.parentElement) || part.closest('.home, .at-home')) part.scrollIntoView({ block: 'center', inline: 'center' });
    // A text may be longer than the panel that it scrolls in.
    return part.matches('p') && isInScroller(part) ? false : !isWhole(part, part.closest('.tile-card, .chart') ?? part);
  });
  for (const panel of top.querySelectorAll('.side, .coach, .dock')) panel.scrollTo(0, 0);
  const mustFit = parts('main:not(.studying) :is([data-result], [data-duty]), [data-review]').filter((part) => !isWhole(part));
  const board = parts('.viewport:is(.wood, .paper):not(.cropped)').filter((part) => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1);
  return [...covered, ...mustFit, ...board].map((part) => `${part.className || part.tagName}: ${(part.ariaLabel ?? part.textContent).slice(0, 40)}`);
}

async function faultsOn(page) {
  const faults = [];
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => new Promise(requestAnimationFrame));
    faults.push(...[...await page.evaluate(cutOff), ...await page.evaluate(hidden)].map((fault) => `${width}x${height}, ${fault}`));
  }
  return faults;
}

for (const tag of readdirSync(LOCALES).map((file) => file.replace('.ftl', ''))) {
  test.describe(tag, () => {
    test.use({ locale: tag, serviceWorkers: 'block', contextOptions: { reducedMotion: 'reduce' } });

    test('no control or text is cut off or covered on any screen', async ({ you }) => {
      test.slow();
      const [translate, faults] = [translator(tag), new Set()];
      for (const [tour, [link, ...steps]] of Object.entries(TOURS)) {
        await you.page.goto('about:blank');
        for (const step of [() => you.open(link), ...steps]) {
          await take(step, you, translate);
          for (const fault of await faultsOn(you.page)) faults.add(`${tour}, ${fault}`);
        }
      }
      expect([...faults]).toEqual([]);
    });

    live('nor in a live game', async ({ you, another }) => {
      const [friend, translate, faults] = [await another({ locale: tag, reducedMotion: 'reduce' }), translator(tag), new Set()];
      const look = async (player, selector) => {
        await player.page.locator(selector).first().waitFor();
        for (const fault of await faultsOn(player.page)) faults.add(`${selector}, ${fault}`);
      };
      const press = async (player, ...names) => {
        for (const name of names) await take(name, player, translate);
      };
      await you.open(`${GOMOKU}&second=friend&clock=5,3`);
      await look(you, '[data-invite]');
      const invite = await invitation(you);
      await friend.open(`${invite}&relay=wss://relay.example.org`);
      await look(friend, '.lobby .primary');
      await friend.open(invite);
      await look(friend, '.lobby form');
      await press(friend, 'Join', 'Say something');
      await look(friend, '.phrases');
      await friend.page.locator('.phrases button').nth(1).dispatchEvent('click');
      await press(friend, 'Offer a draw');
      await look(you, '.offers .card');
      await press(you, 'Accept');
      await look(you, '[data-result]');
      expect([...faults]).toEqual([]);
    });
  });
}
