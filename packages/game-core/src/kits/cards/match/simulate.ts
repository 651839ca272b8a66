import { openRandom } from "../../../engine/random";
import { cardsAt, cardsOn, findSets } from "../board";
import { HUMAN, STANDARD_RULES } from "./rules";
import { startMatch, stepMatch } from "./step";

/** Plays whole standard matches, claiming uniformly among the sets on the board. */
export function* simulateMatches(games: number, seed: number) {
  // Each deal's seed is drawn, not counted up, so that runs with nearby seeds share no games.
  const random = openRandom(seed);
  for (let game = 0; game < games; game++) {
    const setup = { seed: random.next() * 2 ** 32, rules: STANDARD_RULES, seats: [HUMAN] };
    let state = startMatch(setup, 0);
    const firstSets = findSets(state.table.board.slice(0, STANDARD_RULES.boardSize)).length;
    let maxBoard = 0;
    while (!state.over) {
      const { board } = state.table;
      maxBoard = Math.max(maxBoard, board.length);
      const cards = cardsAt(board, random.pick(findSets(board)));
      state = stepMatch(state, { type: "claim", player: 0, cards, at: 0 }).state;
    }
    yield {
      sets: state.players.reduce((sum, { figures }) => sum + figures.sets, 0),
      leftover: cardsOn(state.table.board).length,
      /** Among the first 12 cards, before any growth. */
      first_board_sets: firstSets,
      // The last deal can grow the board without bringing a set.
      max_board: Math.max(maxBoard, state.table.board.length),
    };
  }
}
