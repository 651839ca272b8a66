import { expect, it } from "vitest";
import { findLearners } from "./view";

const caseload = [
  { name: "Hannah Berg", reference: "" },
  { name: "Zoë Annan", reference: "SLT-204" },
  { name: "ليلى حداد", reference: "(7)" },
];

it.each([
  ["nothing", " ", ["Hannah Berg", "Zoë Annan", "ليلى حداد"]],
  ["a name without its accent or capital", "zoe", ["Zoë Annan"]],
  ["names in either order", "berg han", ["Hannah Berg"]],
  ["part of a record number", "204", ["Zoë Annan"]],
  ["the start of one name and the middle of another", "ann", ["Zoë Annan", "Hannah Berg"]],
  ["another script", "ليلى", ["ليلى حداد"]],
  ["punctuation", "(", ["ليلى حداد"]],
  ["words from two learners", "zoe berg", []],
])("finds learners when given %s", (_case, query, names) => {
  expect(findLearners(caseload, query).map((learner) => learner.name)).toEqual(names);
});
