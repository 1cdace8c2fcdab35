// A site with a pseudo-language, in which any English that is left stands out.

import { cp, readFile, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SITE } from './site.mjs';

export const PSEUDO = 'eo';
const CYRILLIC = 'абцдефгхийклмнопщрстувшжыз';

/** Other letters, and about a fifth more of them, as Russian has. @param {string} text */
export function pseudo(text) {
  return text.replace(/[a-z]/gi, (letter) => {
    const other = CYRILLIC[letter.toLowerCase().charCodeAt(0) - 'a'.charCodeAt(0)].repeat('ae'.includes(letter) ? 2 : 1);
    return letter < 'a' ? other.toUpperCase() : other;
  });
}

/** Changes the text of every message, and leaves its id, keys and variables. @param {string} source */
function translated(source) {
  const syntaxOrWord = /(^[\w-]+ *=|^ *\*?\[[^\]]*\]|\{[^{}\n]*(?:\}|->))|[a-z]+/gim;
  return source.replace(syntaxOrWord, (word, syntax) => syntax ?? pseudo(word));
}

/** Copies the site, and adds the language as its build would. @param {string} folder */
export async function addPseudoLanguage(folder) {
  await cp(SITE, folder, { recursive: true });
  const locales = join(folder, (await readdir(folder)).find((name) => name.startsWith('locales-')) ?? '');
  await writeFile(join(locales, `${PSEUDO}.ftl`), translated(await readFile(join(locales, 'en.ftl'), 'utf8')));
  const page = await readFile(join(folder, 'index.html'), 'utf8');
  await writeFile(join(folder, 'index.html'), page.replace(/content=["']?(en=English[^"'>]*)["']?/, `content="$1&${PSEUDO}=${pseudo('English')}"`));
  return folder;
}

/** Runs in the page. All that is shown or spoken, but for the languages' own names. */
export function everythingSaid() {
  const parts = [...document.querySelectorAll('#app *:not(.languages option)')];
  const texts = parts.flatMap((part) => [...part.childNodes].filter((node) => node instanceof Text).map((node) => node.data));
  const labels = parts.flatMap((part) => ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'].map((name) => part.getAttribute(name) ?? ''));
  return [...new Set([document.title, ...texts, ...labels])];
}

/** Runs in the page. The texts that spill out of their buttons, or off the screen where no scrolling reaches them. */
export function cutOff() {
  const scrolls = (part) => part && (/auto|scroll/.test(getComputedStyle(part).overflowX) && !part.matches('dialog') || scrolls(part.parentElement));
  return [...document.querySelectorAll('#app :is(button, .choice, p, h2, h3, th, label, summary):not(.unseen)')]
    .filter((part) => part.checkVisibility() && part.textContent.trim())
    // What is clipped away whole is for screen readers alone.
    .filter((part) => getComputedStyle(part).clipPath !== 'inset(50%)')
    .filter((part) => {
      const { left, right } = part.getBoundingClientRect();
      return part.scrollWidth > part.clientWidth + 1 || ((left < -1 || right > document.documentElement.clientWidth + 1) && !scrolls(part.parentElement));
    })
    .map((part) => part.textContent);
}
