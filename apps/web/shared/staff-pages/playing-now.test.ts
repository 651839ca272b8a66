import { expect, test } from "vitest";
import { AT_REST, refreshDue } from "./playing-now";

/** The seconds at which a record is read again, given what a poll finds every two seconds. */
function refreshes(polls) {
  let pace = AT_REST;
  return polls.flatMap((playing, index) => {
    const next = refreshDue(pace, playing, index * 2000);
    pace = next ?? pace;
    return next ? [index * 2] : [];
  });
}

const polls = (playing, count) => Array(count).fill(playing);

test("a record is never read again while nobody plays", () => {
  expect(refreshes(polls("", 30))).toEqual([]);
});

test("it is read as play starts, and at intervals while play lasts", () => {
  expect(refreshes(["", ...polls("find", 8)])).toEqual([2, 8, 14]);
});

test("it is read as play stops, once more for a late upload, and then left alone", () => {
  expect(refreshes(["find", ...polls("", 30)])).toEqual([0, 2, 8]);
});

test("it is read at once when the learner moves to another game", () => {
  expect(refreshes(["find", "match"])).toEqual([0, 2]);
});
