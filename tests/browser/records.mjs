// Large files of games, for the tests and the benchmark.

const SIDE = 15;
const SQUARES = SIDE * SIDE;

/** @param {number} square */
const coordinates = (square) => String.fromCharCode(97 + (square % SIDE), 97 + Math.floor(square / SIDE));

/** @param {number} square @param {number} ply */
const node = (square, ply) => `;${'BW'[ply % 2]}[${coordinates(square)}]`;

/** Games of 30 moves, named "Game 1" and so on. @param {number} count */
export function manyGames(count) {
  // Steps that share no factor with the number of squares never land on one twice.
  const steps = Array.from({ length: SQUARES }, (_, step) => step).filter((step) => step % 3 && step % 5);
  const game = (/** @type {number} */ number) => {
    const step = steps[Math.floor(number / SQUARES) % steps.length];
    const moves = Array.from({ length: 30 }, (_, ply) => node((number + ply * step) % SQUARES, ply));
    return `(;GM[4]SZ[${SIDE}]GN[Game ${number + 1}]${moves.join('')})\n`;
  };
  return Array.from({ length: count }, (_, number) => game(number)).join('');
}

/**
 * A RenjuNet database of games of 40 moves, among 2,000 players, in events of 100 games. The early moves are drawn from
 * a few squares, as real openings are. The later ones are scattered, so hardly any game ends early.
 * @param {number} count
 */
export function renjuNet(count, seed = 1) {
  const [PLAYERS, MOVES] = [2000, 40];
  let state = seed;
  const below = (/** @type {number} */ limit) => (state = (state * 48271) % 0x7fffffff) % limit;
  const moves = () => {
    const squares = new Set(['h8']);
    while (squares.size < MOVES) {
      const reach = squares.size < 2 ? 1 : squares.size < 6 ? 2 : 7;
      const near = () => 7 - reach + below(2 * reach + 1);
      squares.add(String.fromCharCode(97 + near()) + (1 + near()));
    }
    return [...squares].join(' ');
  };
  const list = (/** @type {number} */ length, /** @type {(id: number) => string} */ item) => Array.from({ length }, (_, place) => item(place + 1)).join('\n');
  const event = (/** @type {number} */ id) => `<tournament id="${id}" name="Open ${id}" year="${1990 + (id % 35)}" start="${1990 + (id % 35)}-05-01" rule="1" />`;
  const game = (/** @type {number} */ id) =>
    `<game id="${id}" tournament="${Math.ceil(id / 100)}" rule="1" black="${1 + below(PLAYERS)}" white="${1 + below(PLAYERS)}" bresult="${below(3) / 2}"><move>${moves()}</move></game>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<database><rules><rule id="1" name="RIF" /></rules>
<players>${list(PLAYERS, (id) => `<player id="${id}" name="Player" surname="N${id}x" />`)}</players>
<tournaments>${list(Math.ceil(count / 100), event)}</tournaments>
<games>${list(count, game)}</games></database>`;
}
