import { spawnSync } from "node:child_process";
import { PLAYPATH } from "./support/command";
import { expect, test } from "./support/fixtures";

function simulate(flags) {
  const [node, ...command] = PLAYPATH;
  const base = "simulate concepts --concept milk --game milk_discriminate --seed 7 --trials 40";
  const args = [...command, ...`${base} ${flags}`.trim().split(" ")];
  const { stdout, stderr, status } = spawnSync(node, args, { encoding: "utf8" });
  const events = stdout
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  const trials = events.slice(0, -1);
  return { stdout, stderr, status, events, trials, firsts: trials.filter((e) => e.attempt === 1) };
}

const LEARNERS = {
  mastered: ({ trials }) => {
    expect(trials.every((e) => e.correct && e.prompt_level === "independent")).toBe(true);
    expect([trials[0].difficulty, trials[39].difficulty]).toEqual([2, 5]);
  },
  prompted: ({ trials }) => {
    expect(trials.every((e) => e.correct && e.prompt_level !== "independent")).toBe(true);
    expect(new Set(trials.map((e) => e.difficulty))).toEqual(new Set([2]));
  },
  struggling: ({ trials, firsts }) => {
    expect(firsts.filter((e) => e.correct === false).length).toBeGreaterThan(20);
    expect(trials.length).toBeGreaterThan(40);
    expect(firsts[39].difficulty).toBe(1);
  },
  silent: ({ trials }) => {
    expect(trials.every((e) => e.raw_response === "no_response" && e.correct === null)).toBe(true);
  },
};

for (const [learner, check] of Object.entries(LEARNERS)) {
  test(`simulate prints a ${learner} learner's trials and one stop`, () => {
    const run = simulate(`--learner ${learner}`);
    expect(run.status).toBe(0);
    expect(run.firsts).toHaveLength(40);
    expect(run.events.map((e) => e.stop_reason).filter(Boolean)).toEqual(["completed"]);
    for (const event of run.events) expect(Object.keys(event)).toHaveLength(20);
    check(run);
  });
}

test("simulate gives the same output for the same arguments, and holds a field size", () => {
  const run = simulate("--field-size 3");
  expect(simulate("--field-size 3").stdout).toBe(run.stdout);
  expect(simulate("--field-size 3 --seed 8").stdout).not.toBe(run.stdout);
  expect(new Set(run.trials.map((e) => e.choice_asset_keys.length))).toEqual(new Set([3]));
});

test("simulate names a bad argument in one line", () => {
  for (const [flags, cause] of [
    ["--concept unicorn", /unicorn is not one of .*milk/],
    ["--game tea_find", /tea_find is not one of milk_find/],
    ["--field-size 5", /from 1 to 4/],
    ["--trials ten", /whole number/],
    ["--learner lucky", /mastered, prompted, struggling, silent/],
  ]) {
    const { status, stdout, stderr } = simulate(flags);
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr.trim().split("\n")).toEqual([expect.stringMatching(cause)]);
  }
});

function simulateSet(flags) {
  const [node, ...command] = PLAYPATH;
  return spawnSync(node, [...command, "simulate", "set", ...flags.split(" ")], {
    encoding: "utf8",
  });
}

test("simulate set prints a line for each whole game, the same for the same seed", () => {
  const { status, stdout } = simulateSet("--games 200 --seed 7");
  const lines = stdout.trim().split("\n");
  expect([status, lines.length]).toEqual([0, 200]);
  for (const game of lines.map((line) => JSON.parse(line))) {
    expect(Object.keys(game)).toEqual(["sets", "leftover", "first_board_sets", "max_board"]);
    expect(game.sets * 3 + game.leftover).toBe(81);
  }
  expect(simulateSet("--games 200 --seed 7").stdout).toBe(stdout);
  expect(simulateSet("--games 200 --seed 8").stdout).not.toBe(stdout);
});

test("simulate set names a bad argument in one line", () => {
  for (const [flags, cause] of [
    ["--games 0", /--games.*whole number from 1/],
    ["--seed 1.5", /--seed.*whole number from 0/],
  ]) {
    const { status, stdout, stderr } = simulateSet(flags);
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr.trim().split("\n")).toEqual([expect.stringMatching(cause)]);
  }
});

test("simulate goal prints one verdict a run, the same for the same seed", () => {
  const [node, ...command] = PLAYPATH;
  const run = (flags) =>
    spawnSync(node, [...command, ...`simulate goal --before 0.33 ${flags}`.split(" ")], {
      encoding: "utf8",
    });
  const linesOf = ({ stdout }) => stdout.trim().split("\n").map(JSON.parse);
  const guessing = "--after 0.28 --easier 0.9 --days 15 --runs 3 --seed 7";
  const stuck = { mastered: false, stalled: true, improved: false, nap: expect.any(Number) };
  const first = run(guessing);
  expect(linesOf(first)).toEqual([stuck, stuck, stuck]);
  expect(run(guessing).stdout).toBe(first.stdout);
  expect(linesOf(run("--after 1 --easier 1 --days 4"))).toEqual([
    { mastered: true, stalled: false, improved: true, nap: 1 },
  ]);
  expect(run("--after 90 --easier 1")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("from 0 to 1"),
  });
});
