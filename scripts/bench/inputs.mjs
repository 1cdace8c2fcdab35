// The benchmark's inputs. Each is drawn from the run's seed, so no code was tuned on it.

const SIDE = 15;

/** A function that draws whole numbers below its argument. @param {number} seed */
export function generator(seed) {
  let state = (Math.imul(seed, 0x9e3779b1) >>> 1) % 0x7ffffffe + 1;
  return (/** @type {number} */ limit) => (state = (state * 48271) % 0x7fffffff) % limit;
}

/** @typedef {ReturnType<typeof generator>} Draw */

/** @param {number} length @param {Draw} draw */
function shuffled(length, draw) {
  const order = Array.from({ length }, (_, place) => place);
  for (let place = length - 1; place > 0; place--) {
    const other = draw(place + 1);
    [order[place], order[other]] = [order[other], order[place]];
  }
  return order;
}

/** A line that makes no five, since each colour has its own pairs of squares. @param {number} side @param {number} length @param {Draw} draw */
export function quietLine(side, length, draw) {
  /** @type {string[][]} */
  const colours = [[], []];
  for (const square of shuffled(side * side, draw)) {
    const [x, y] = [square % side, Math.floor(square / side)];
    colours[((x >> 1) + y) % 2].push(String.fromCharCode(97 + x) + (y + 1));
  }
  return Array.from({ length }, (_, ply) => colours[ply % 2][ply >> 1]);
}

/** A RenLib book that begins with h8. @param {number} moves @param {boolean} hasLabels On every move. @param {Draw} draw */
export function book(moves, hasLabels, draw) {
  const [HAS_SIBLING, IS_LEAF, EXTENDED, H8] = [0x80, 0x40, 0x01, 112];
  const bytes = [...Buffer.from('\xffRenLib\xff\x03\x00', 'latin1'), ...Array(10).fill(0xff)];
  const taken = new Set();
  /** @param {number} square @param {number} size The moves of its branch. @param {boolean} hasSibling */
  const add = (square, size, hasSibling) => {
    bytes.push(16 * Math.floor(square / SIDE) + (square % SIDE) + 1, (hasSibling ? HAS_SIBLING : 0) | (size === 1 ? IS_LEAF : 0) | (hasLabels ? EXTENDED : 0));
    if (hasLabels) bytes.push(0, 1, 'WL'.charCodeAt(draw(2)), 49 + draw(9), 48 + draw(10), 0);
    taken.add(square);
    const replies = new Set();
    for (const wanted = Math.min(size - 1, size < 6 ? 1 : 2 + draw(5)); replies.size < wanted; ) {
      const reply = draw(SIDE * SIDE);
      if (!taken.has(reply)) replies.add(reply);
    }
    [...replies].forEach((reply, place) => add(reply, Math.floor((size - 1 + place) / replies.size), place < replies.size - 1));
    taken.delete(square);
  };
  add(H8, moves, false);
  return Buffer.from(bytes);
}

/** An SGF of games of 30 moves, named "Game 1" and so on. @param {number} count @param {Draw} draw */
export function games(count, draw) {
  const letters = (/** @type {number} */ square) => String.fromCharCode(97 + (square % SIDE), 97 + Math.floor(square / SIDE));
  const moves = () => shuffled(SIDE * SIDE, draw).slice(0, 30).map((square, ply) => `;${'BW'[ply % 2]}[${letters(square)}]`);
  return Array.from({ length: count }, (_, number) => `(;GM[4]SZ[15]RU[0]GN[Game ${number + 1}]${moves().join('')})\n`).join('');
}

/** A fixed minefield, a fifth of it mines, whose top left corner is an opening. @param {number} width @param {number} height @param {Draw} draw */
export function minefield(width, height, draw) {
  const mines = Array.from({ length: width * height }, (_, square) => (square % width > 3 || square >= 4 * width) && draw(5) === 0);
  const digit = (/** @type {unknown} */ _, /** @type {number} */ place) => [8, 4, 2, 1].reduce((sum, bit, at) => sum + (mines[4 * place + at] ? bit : 0), 0).toString(16);
  const layout = Array.from({ length: Math.ceil(mines.length / 4) }, digit).join('');
  return { mines, link: `#/mines?size=${width}x${height}&layout=${layout}&start=a${height}` };
}

/** A RAWVF replay on 100x100, in which every click is a move: most set or take off a flag. @param {number} clicks @param {Draw} draw */
export function replay(clicks, draw) {
  const { mines } = minefield(100, 100, draw);
  const squares = shuffled(mines.length, draw);
  const [mined, safe] = [squares.filter((square) => mines[square]), [...squares.filter((square) => !mines[square]), 0]];
  const events = Array.from({ length: clicks }, (_, click) => {
    const [button, square] = click % 20 ? ['r', mined[draw(mined.length)]] : ['l', safe.pop() ?? 0];
    const [x, y] = [square % 100, Math.floor(square / 100)];
    return ['c', 'r'].map((act) => `${(click / 60).toFixed(3)} ${button}${act} ${x + 1} ${y + 1} (${16 * x + 8} ${16 * y + 8})\n`).join('');
  });
  const rows = mines.map((isMine) => (isMine ? '*' : '0')).join('').replace(/.{100}/g, '$&\n');
  return `RawVF_Version: Rev5\nPlayer: Name\nWidth: 100\nHeight: 100\nMines: ${mined.length}\nBoard:\n${rows}Events:\n${events.join('')}`;
}
