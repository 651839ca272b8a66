import { expect, it } from "vitest";
import { viewInput, viewOf } from "./view";

const NOW = Date.parse("2026-03-20T12:00:00Z");
const learner = (firstName, lastName, facts) => ({
  name: `${firstName} ${lastName}`,
  firstName,
  familyName: lastName || firstName,
  reference: "",
  archived: false,
  assignments: 1,
  paused: false,
  activities: ["concepts"],
  groupIds: [],
  sharedWithMe: false,
  lastPlayedAt: null,
  ...facts,
});
const caseload = [
  learner("Ada", "Young", { lastPlayedAt: new Date("2026-03-13T12:00:00Z"), groupIds: ["class"] }),
  learner("Ben", "Xu", { lastPlayedAt: new Date("2026-03-13T11:59:00Z"), activities: ["set"] }),
  learner("Cai", "", { assignments: 0, activities: [], groupIds: ["class"] }),
  learner("Dee", "Adams", { paused: true, sharedWithMe: true }),
  learner("Eli", "Young", { archived: true, groupIds: ["class"], sharedWithMe: true }),
  learner("Fay", "Brown"),
];

it.each([
  ["", "Ada Ben Cai Dee Fay"],
  ["?q=young", "Ada"],
  ["?q=young&show=archived", "Eli"],
  ["?group=class", "Ada Cai"],
  ["?group=class&show=no_program", "Cai"],
  ["?activity=set", "Ben"],
  ["?show=quiet", "Ben Fay"],
  ["?show=shared", "Dee"],
  ["?sort=last_name", "Dee Fay Cai Ben Ada"],
  ["?sort=latest", "Ada Ben Cai Dee Fay"],
  ["?sort=longest", "Cai Dee Fay Ben Ada"],
  ["?show=toString&sort=7&activity=chess", "Ada Ben Cai Dee Fay"],
])("/learners%s lists %s", (search, names) => {
  const view = viewInput.parse(Object.fromEntries(new URLSearchParams(search)));
  const listed = viewOf(caseload, view, NOW).learners;
  expect(listed.map(({ firstName }) => firstName).join(" ")).toBe(names);
});
