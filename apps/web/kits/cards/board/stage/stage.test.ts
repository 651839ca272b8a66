import { expect, test } from "vitest";
import { poseOf } from "../depth/pose";
import { BOARD_MS } from "../props";
import { isAtRest, nextChangeAt, restage, tidy } from "./stage";

const SPACE = { width: 1200, height: 600, cardSize: "medium", rightToLeft: false };
const TWELVE = Array.from({ length: 12 }, (_, card) => card);
const NOW = 10_000;
const VALID = { id: 1, kind: "valid", slots: [0, 1, 2], toward: { x: 1, y: 0 } };
const REFILLED = [20, 21, 22, ...TWELVE.slice(3)];

function settle(stage) {
  const at = nextChangeAt(stage);
  return Number.isFinite(at) ? settle(tidy(stage, at)) : stage;
}
const table = (rest = {}) =>
  settle(
    restage(
      null,
      { slots: TWELVE, given: [], feedback: null, space: SPACE, still: false, ...rest },
      0,
    ),
  );
const change = (stage, changes, now = NOW) => restage(stage, { ...stage.script, ...changes }, now);
const having = (stage, key) => stage.pieces.filter((piece) => piece[key]);
const guarded = (stage) =>
  stage.pieces.filter((piece) => !piece.departure && !isAtRest(piece)).map(({ slot }) => slot);

test("won cards glow, then fly to the winner as others are dealt, and only their slots wait", () => {
  const stage = change(table(), { slots: REFILLED, feedback: VALID });
  const start = NOW + BOARD_MS.glow;
  expect(having(stage, "departure")).toMatchObject(
    [0, 1, 2].map((card) => ({ card, departure: { start, to: { x: 1200, y: 0 } } })),
  );
  expect(having(stage, "arrival")[0].arrival.start).toBe(start);
  expect(guarded(stage)).toEqual([0, 1, 2]);
  expect(settle(stage).pieces.map(({ card }) => card)).toEqual(REFILLED);
  expect(guarded(settle(stage))).toEqual([]);
});

test("feedback may come before the cards that replace the won ones", () => {
  const shown = settle(change(table(), { feedback: VALID }));
  const stage = change(shown, { slots: REFILLED, feedback: null }, 2 * NOW);
  expect(having(stage, "departure")[0].departure).toMatchObject({
    start: 2 * NOW,
    to: { x: 1200 },
  });
});

test("a wrong claim is marked once, and holds no card back", () => {
  const stage = change(table(), { feedback: { ...VALID, kind: "invalid" } });
  expect([having(stage, "verdict").length, guarded(stage)]).toEqual([3, []]);
  expect(having(change(settle(stage), { still: true }), "verdict")).toEqual([]);
});

test("when the board shrinks, the last cards slide into the gaps", () => {
  const stage = change(table({ slots: [...TWELVE, 20, 21, 22] }), {
    slots: REFILLED,
    feedback: VALID,
  });
  expect(having(stage, "arrival")).toEqual([]);
  expect(having(stage, "move").slice(0, 3)).toMatchObject(
    [20, 21, 22].map((card, slot) => ({ card, slot })),
  );
});

test("a repeated card is never taken for its twin, and a new deal replaces even the same cards", () => {
  const before = table({ slots: [5, 5, 7], deal: 1 });
  expect(guarded(change(before, { slots: [5, 7, 5] }))).toEqual([1, 2]);
  expect(having(change(before, { slots: [5, 7, 5] }), "move")).toEqual([]);
  expect(having(change(before, { deal: 2 }), "arrival")).toHaveLength(3);
});

test("the third card goes to the empty place beside the given two", () => {
  const before = table({ slots: [2, 5, 7], given: [0, 1] });
  const stage = change(before, { feedback: { ...VALID, slots: [0] } });
  expect(having(stage, "move")).toMatchObject([{ card: 2, place: stage.layout.claim[2] }]);
});

test("a resize moves nothing by animation", () => {
  expect(guarded(change(table(), { space: { ...SPACE, width: 400 } }))).toEqual([]);
});

test("under reduced motion a new card lies still, yet is guarded", () => {
  const stage = change(table({ still: true }), { slots: REFILLED });
  const [piece] = having(stage, "arrival");
  expect(guarded(stage)).toEqual([0, 1, 2]);
  expect(poseOf(piece, stage.script, 1, NOW)).toMatchObject({
    ...piece.place,
    flip: 0,
    altitude: 0,
  });
});

test("a card leaves the deck face down, and lies in its place at its time with no frame between", () => {
  const stage = change(table(), { slots: REFILLED });
  const [piece] = having(stage, "arrival");
  const at = (now) => poseOf(piece, stage.script, 0, now);
  expect([at(NOW - 1), at(NOW).flip]).toEqual([null, Math.PI]);
  expect(at(NOW + BOARD_MS.deal)).toMatchObject({ ...piece.place, flip: 0, altitude: 0 });
});
