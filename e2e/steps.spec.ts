import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { PLAYPATH, ROOT } from "./support/command";
import { expect, test } from "./support/fixtures";

const TRACES = `${ROOT}packages/game-core/src/kits/movement/detection/testing/simulated-traces`;
const STEADY = `${TRACES}/steady.csv`;

function steps(...args: string[]) {
  const [node, ...command] = PLAYPATH;
  const env = { ...process.env, PLAYPATH_SKIP_BUILD: "1" };
  return spawnSync(node, [...command, "steps", ...args], { encoding: "utf8", env });
}

function saved(name: string, content: string | Buffer) {
  mkdirSync(test.info().outputDir, { recursive: true });
  writeFileSync(test.info().outputPath(name), content);
  return test.info().outputPath(name);
}

test("steps prints each completed movement of a trace, and nothing for sway", () => {
  const { status, stdout } = steps(`${TRACES}/head-turns.csv`);
  const printed = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const expected = JSON.parse(readFileSync(`${TRACES}/head-turns.expected.json`, "utf8"));
  expect(status).toBe(0);
  expect(printed).toEqual(expected.map((movement) => ({ ...movement, t_ms: expect.any(Number) })));
  for (const [at, { t_ms }] of printed.entries()) {
    expect(Math.abs(t_ms - expected[at].t_ms)).toBeLessThanOrEqual(700);
  }
  expect(steps(`${TRACES}/swaying-only.csv`)).toMatchObject({ status: 0, stdout: "", stderr: "" });
});

test("steps reads a spreadsheet's UTF-16 copy alike, and takes a threshold", () => {
  const { stdout } = steps(STEADY);
  const text = readFileSync(STEADY, "utf8").replaceAll(",", "\t").replaceAll(".", ",");
  const copy = Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le");
  expect(steps(saved("copy.txt", copy)).stdout).toBe(stdout);

  const larger = steps(STEADY, "--step-mm", "300").stdout;
  expect(larger).toContain('"step"');
  expect(larger.split("\n").length).toBeLessThan(stdout.split("\n").length);
});

test("steps names a bad trace or flag in one line, and prints no movement", () => {
  const lines = readFileSync(STEADY, "utf8").split("\n");
  const broken = saved("broken.csv", lines.with(999, "33300,12,oops,0,0").join("\n"));
  for (const [args, cause] of [
    [[broken], /broken\.csv: line 1000: z_mm "oops" is not a number/],
    [[`${TRACES}/absent.csv`], /absent\.csv: there is no such file/],
    [[TRACES], /is a folder/],
    [[STEADY, "--step-mm", "5"], /from 80 to 400/],
    [[STEADY, "--back-mm", "150"], /must be less than --step-mm/],
  ]) {
    const { status, stdout, stderr } = steps(...args);
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr.trim().split("\n")).toEqual([expect.stringMatching(cause)]);
  }
});
