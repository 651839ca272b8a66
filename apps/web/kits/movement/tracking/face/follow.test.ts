import { expect, test } from "vitest";
import { follow, NOBODY } from "./follow";
import { length, minus } from "./geometry";
import { type Person, roomWith } from "./testing/room";

const FRAME_MS = 50;
const child: Person = { at: [0, 0, 2000] };
const parentAt = (x: number): Person => ({ at: [x, -50, 2700] });

/** Shows one room after another, and tells who was followed in each frame. */
function camera() {
  let following = NOBODY;
  let tMs = 0;
  return async (people: Person[], forMs = FRAME_MS) => {
    const followed: (Person | undefined)[] = [];
    for (const endMs = tMs + forMs; tMs < endMs; tMs += FRAME_MS) {
      following = await follow(following, roomWith(people), tMs);
      const { found } = following;
      followed.push(people.find(({ at }) => found && length(minus(at, found.place)) < 100));
    }
    return [...new Set(followed)];
  };
}

test("first takes the nearest, most central face", async () => {
  const besideTheScreen: Person = { at: [650, 0, 1400] };
  expect(await camera()([parentAt(-300), besideTheScreen, child])).toEqual([child]);
});

test("finds the player in the very frame of a jump", async () => {
  const show = camera();
  for (const [x, z] of [
    [0, 2000],
    [280, 2000],
    [-280, 2000],
    [0, 2000],
    [0, 1720],
    [0, 2000],
    [0, 2280],
  ] as const) {
    const moved: Person = { at: [x, 0, z] };
    expect(await show([moved], 200)).toEqual([moved]);
  }
});

test("stays with the player while a parent walks behind", async () => {
  const show = camera();
  for (let x = -1200; x <= 1200; x += 40) expect(await show([child, parentAt(x)])).toEqual([child]);
});

test("does not slip to a parent who is revealed by a side step", async () => {
  const show = camera();
  const aside: Person = { at: [280, 0, 2000] };
  await show([child, parentAt(0)], 500);
  expect(await show([aside, parentAt(0)], 500)).toEqual([aside]);
});

test("follows nobody while the player looks away, and then the player", async () => {
  const show = camera();
  await show([child], 500);
  expect(await show([parentAt(0)], 7900)).toEqual([undefined]);
  expect(await show([child, parentAt(300)])).toEqual([child]);
});

test("refuses a taller person beside the player's place", async () => {
  const show = camera();
  await show([child], 500);
  expect(await show([{ at: [400, -500, 2000] }], 5000)).toEqual([undefined]);
});

test("takes someone else after eight seconds, but returns to the player", async () => {
  const show = camera();
  const parent = parentAt(600);
  await show([child], 500);
  expect(await show([parent], 9000)).toEqual([undefined, parent]);
  expect(await show([child, parent], 2100)).toEqual([parent, child]);
});
