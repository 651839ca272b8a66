import { expect, it } from "vitest";
import words from "@/messages/en/audit.json";
import { actionInWords, actorInWords, runsOf } from "./lines";

const line = (action, { minute = 30, actor = "sam", learner = "ash" } = {}) => ({
  action,
  at: `2026-01-01T10:${minute}:00Z`,
  actor: { id: actor },
  learner: { id: learner },
  colleague: null,
});
const lengths = (...lines) => runsOf(lines).map((run) => run.length);

it("folds views together, and repeats, but hides no change among them", () => {
  expect(lengths(line("link.read"), line("program.read"), line("link.revoked"))).toEqual([2, 1]);
  expect(lengths(line("events.uploaded"), line("events.uploaded"))).toEqual([2]);
  expect(lengths(line("link.revoked"), line("link.replaced"))).toEqual([1, 1]);
});

it.each([{ actor: "kim" }, { learner: "bo" }, { minute: 24 }])(
  "starts a new row for %o",
  (other) => {
    expect(lengths(line("link.read"), line("link.read", other))).toEqual([1, 1]);
  },
);

it("has words for a code or an actor that it has never met", () => {
  expect(actionInWords(words, "link.revoked")).toBe("Revoked the link");
  expect(actionInWords(words, "waiting_list.put_on")).toBe("Waiting list: put on");
  expect(actorInWords(words, { kind: "importer", name: null })).toBe("Playpath");
});
