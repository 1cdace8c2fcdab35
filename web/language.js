// Chooses the language and fetches its file, while the page's WebAssembly is still on its way.
// src/browser/language.rs takes it from here.

const KEPT = 'takeback:language';

const linksToEmbed = () => /[?&]embed=1(?!\w)/i.test(location.hash);

// This script is the first to run, so it marks an embed for the styles, web/boot.js and the program.
const isEmbedded = document.documentElement.toggleAttribute('data-embed', linksToEmbed());

/** @param {string} name */
const meta = (name) => document.querySelector(`meta[name=${name}]`)?.getAttribute('content') ?? '';

/** Each language's tag and its own name, from the files in locales/. */
const names = new Map(new URLSearchParams(meta('languages')));

/** The language that serves for a locale: `es` for `es-MX`. @param {string | null | undefined} locale */
function offered(locale) {
  const wanted = locale?.toLowerCase() ?? '';
  const find = (/** @type {string} */ tag) => [...names.keys()].find((each) => each.toLowerCase() === tag);
  return find(wanted) ?? find(wanted.split(/[-_]/)[0]);
}

const linked = () => offered(location.hash.match(/[#?&]lang=([\w-]+)/i)?.[1]);

/** Storage may be blocked or full, and then a choice lasts for this visit. @param {(storage: Storage) => string | null | void} use */
function withStorage(use) {
  try {
    return isEmbedded ? undefined : (use(localStorage) ?? undefined);
  } catch {
    return undefined;
  }
}

/** @param {string} tag */
async function download(tag) {
  const address = `${meta('locales')}/${tag}.ftl`;
  const source = await fetch(address).then((response) => response.text(), () => '');
  // Whatever else a host answers with is a failure.
  return /^language-name *=/m.test(source) ? source : undefined;
}

/** The notices of index.html must be readable when the WebAssembly is not running. @param {string} source */
function translateNotices(source) {
  for (const notice of document.querySelectorAll('[data-message]')) {
    const message = source.match(new RegExp(`^${notice.getAttribute('data-message')} *= *(.+)`, 'm'));
    if (message) notice.textContent = message[1];
  }
}

/** The first of these languages that can be had. @param {(string | undefined)[]} choices */
async function load(...choices) {
  const tags = [...new Set(choices.filter((tag) => tag !== undefined))];
  for (const tag of tags) {
    const source = await download(tag);
    if (source === undefined) continue;
    translateNotices(source);
    // Dates and numbers follow the player's own variety of the language.
    const locale = navigator.languages.find((each) => offered(each) === tag) ?? tag;
    return { tag, locale, source, missing: tag === tags[0] ? undefined : names.get(tags[0]) };
  }
  return { missing: names.get(tags[0]) };
}

/** @param {string | undefined} tag */
function keep(tag) {
  if (tag) withStorage((storage) => storage.setItem(KEPT, tag));
}

const kept = offered(withStorage((storage) => storage.getItem(KEPT)));
let latest = load(linked(), kept, navigator.languages.map(offered).find(Boolean), 'en');
latest.then(({ tag }) => tag && (document.documentElement.lang = tag));
keep(linked());

/** @param {string | undefined} tag */
function choose(tag) {
  if (!tag) return;
  const loading = (latest = load(tag));
  loading.then((loaded) => {
    if (loading !== latest) return;
    keep(loaded.tag);
    dispatchEvent(new Event(KEPT));
  });
}

addEventListener('popstate', (event) => {
  if (!isEmbedded && !linksToEmbed()) return choose(linked());
  // An embed is another program than the full page, and follows no links.
  event.stopImmediatePropagation();
  location.reload();
});

Object.assign(globalThis, { languages: { names: () => [...names], latest: () => latest, choose } });

export {};
