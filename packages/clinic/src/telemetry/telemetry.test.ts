import { expect, test } from "vitest";
import { counter, createLogger, gauge, histogram, mergeMetrics, snapshotMetrics } from ".";

function linesOf(write) {
  const lines = [];
  write(createLogger("web", { write: (line) => lines.push(line) }));
  return lines;
}

test("logs an error's kind, code, place and causes, and none of what it quotes", () => {
  const cause = Object.assign(new Error("Key (email)=(ada@example.org) exists"), {
    code: "23505",
    detail: "ada@example.org",
  });
  const err = new TypeError("Bad name:\n    at Ada Quill (home.js:1:2)", { cause });
  const [line] = linesOf((log) => log.error({ err, roomId: "r1" }, "It failed"));

  expect(line).not.toMatch(/ada@|Quill/);
  expect(JSON.parse(line)).toMatchObject({
    level: "error",
    service: "web",
    msg: "It failed",
    roomId: "r1",
    err: { type: "TypeError", cause: { type: "Error", code: "23505" } },
  });
  expect(JSON.parse(line).err.stack[0]).toContain("telemetry.test.ts");
});

test("logs only the type of a thrown thing that is no error, and ends a loop of causes", () => {
  const loop = new Error("Ada Quill");
  loop.cause = loop;
  for (const err of ["Ada Quill", { message: "Ada Quill" }, loop]) {
    const [line] = linesOf((log) => log.error({ err }, "It failed"));
    expect(line).not.toContain("Quill");
    expect(JSON.parse(line).err.type).toMatch(/^(string|object|Error)$/);
  }
});

test("merges the processes' metrics under one heading, each labelled with its service", async () => {
  const definition = { name: "things_total", help: "Things", labelNames: ["kind"] };
  counter(definition).inc({ kind: "a" });
  histogram({ name: "wait_seconds", help: "Waits", buckets: [1] }).observe(0.5);
  const level = (value) =>
    gauge({
      name: "level",
      help: "Level",
      collect() {
        this.set(value);
      },
    });
  level(1);
  const web = JSON.parse(JSON.stringify(await snapshotMetrics()));
  counter(definition).inc({ kind: "a" });
  level(7);

  const lines = (await mergeMetrics({ web, realtime: await snapshotMetrics() })).split("\n");
  expect(lines.filter((line) => line.includes("things_total"))).toEqual([
    "# HELP things_total Things",
    "# TYPE things_total counter",
    'things_total{kind="a",service="web"} 1',
    'things_total{kind="a",service="realtime"} 2',
  ]);
  expect(lines).toContain('wait_seconds_bucket{le="1",service="web"} 1');
  expect(lines).toContain('level{service="realtime"} 7');
});
