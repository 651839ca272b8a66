import { ALL_CARDS, cardsAt, findSets, LOCK_OUT_MS } from "@playpath/game-core/cards";
import { enter, openLog, pairedSetup, viewRoom } from "@playpath/game-core/cards/online";
import { expect, it } from "vitest";
import { driveMatch } from "./drive-match";

/** The real room machine, behind a connection whose timing the test decides. */
function table() {
  const players = ["me", "you"].map((playerId) => ({ playerId, name: playerId, rating: 1200 }));
  let log = openLog(pairedSetup("quick", players, 0));
  let hear = () => {};
  let live = true;
  const sent = [];
  const events = [];
  function write(entry) {
    const entered = enter(log, { at: 5_000, ...entry });
    log = entered.log;
    return entered.outcome;
  }
  for (const guest of log.state.setup.invited) write({ type: "arrive", ...guest, at: 0 });
  write({ type: "deal", deck: ALL_CARDS });

  const match = driveMatch({
    state: () => ({ view: viewRoom(log.state), live, seat: 1, code: null, turnedAway: null }),
    send: (action) => new Promise((answer) => sent.push({ action, answer })),
    subscribe(listener) {
      hear = listener;
      return () => {};
    },
  });
  match.watch(() => {});
  match.listen((step) => events.push(...step));
  const { board } = match.view();
  const set = cardsAt(board, findSets(board)[0]);
  return {
    match,
    sent,
    events,
    set,
    nonSet: [set[0], set[1], board.find((card) => !set.includes(card))],
    choose: (cards) => cards.map((card) => match.send({ type: "select", player: 0, card })),
    theirs: (cards) => ({ type: "claim", round: 1, cards, who: "player:you", id: `${cards}` }),
    mine: () => ({ ...sent.at(-1).action, who: "player:me", id: `${sent.length}` }),
    async tick(...entries) {
      const outcomes = entries.map(write);
      hear();
      const own = entries.findIndex(({ who }) => who === "player:me");
      if (own >= 0) sent.at(-1).answer(outcomes[own]);
      await Promise.resolve();
    },
    cut() {
      live = false;
      hear();
    },
  };
}

it("sends nothing before the third card, and takes no input until it is answered", async () => {
  const { match, sent, set, choose, tick, mine, events } = table();
  choose(set.slice(0, 2));
  expect(sent).toEqual([]);
  choose([set[2], 11]);
  expect(match.view()).toMatchObject({ selected: set, canSelect: false });
  await tick(mine());
  expect(match.view()).toMatchObject({ selected: [], canSelect: true, lastClaim: { cards: set } });
  expect(events).toMatchObject([{ claim: { player: 0, valid: true } }]);
});

it("clears a selection whose card has gone", async () => {
  const { match, set, choose, tick, theirs, events } = table();
  choose([set[0], 11]);
  await tick(theirs(set));
  expect(match.view().selected).toEqual([]);
  expect(events.map(({ type }) => type)).toEqual(["claimed", "selection_lost"]);
});

it("tells of a lost race, which costs nothing", async () => {
  const { match, set, choose, tick, mine, theirs, events } = table();
  choose(set);
  await tick(theirs(set), mine());
  expect(events.map(({ type }) => type)).toEqual(["claimed", "stale"]);
  expect(match.view()).toMatchObject({ canSelect: true, players: [{ figures: { score: 0 } }, {}] });
});

it("shows a set that another's mistake followed in the same tick, and not that mistake", async () => {
  const { match, set, choose, tick, mine, theirs, events } = table();
  choose(set);
  await tick(mine(), theirs([3, 4, 6]));
  expect(events).toMatchObject([{ claim: { player: 0, valid: true } }]);
  expect(match.view().lastClaim).toMatchObject({ valid: true, slots: [0, 1, 2] });
});

it("takes no input during a lock-out, or without a connection", async () => {
  const { match, nonSet, choose, tick, mine, cut, events } = table();
  choose(nonSet);
  await tick(mine());
  expect(events).toMatchObject([{ claim: { valid: false, cards: nonSet } }]);
  expect(match.view().canSelect).toBe(false);
  await tick({ type: "tick", at: 5_000 + LOCK_OUT_MS });
  expect(match.view().canSelect).toBe(true);
  cut();
  expect(match.view().canSelect).toBe(false);
});
