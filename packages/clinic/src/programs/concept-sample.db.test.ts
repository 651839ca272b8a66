import { afterAll, expect, it } from "vitest";
import { editLearner } from "../caseload/learners";
import { readLibrary } from "../content/library";
import { setSafeguards } from "../learners/needs";
import { LEARNER, openTestWorld } from "../testing";
import { readConceptSample } from "./concept-sample";

const world = await openTestWorld();
afterAll(world.close);
const { clinician } = await world.addClinic();

const exclude = (learnerId, excludedCategories) =>
  setSafeguards(clinician, {
    learnerId,
    excludedCategories,
    excludedConcepts: [],
    precaution: "",
    offlineDays: 14,
  });

it("is the learner's own game, in their language", async () => {
  const { learnerId } = await world.enrol(clinician);
  await editLearner(clinician, learnerId, { ...LEARNER, language: "es" });
  expect(await readConceptSample(clinician, learnerId)).toMatchObject({
    settings: { template: "discrimination", targets: ["milk"] },
    content: { language: "es" },
    locale: { key: "es" },
  });
});

it("is never a probe, and holds no probe picture", async () => {
  const { learnerId } = await world.enrol(clinician, { template: "probe" });
  const { settings, content } = await readConceptSample(clinician, learnerId);
  expect(settings.template).toBe("single_choice");
  for (const { exemplars, foils } of Object.values(content.briefs)) {
    for (const { asset_key, role } of [...exemplars, ...foils]) {
      expect(asset_key in content.pictures).toBe(role !== undefined && role !== "unfamiliar");
    }
  }
});

it("leaves out what is excluded, and says so when nothing is left", async () => {
  const { learnerId } = await world.enrol(clinician);
  await exclude(learnerId, ["food"]);
  const { content } = await readConceptSample(clinician, learnerId);
  expect(Object.values(content.briefs).map(({ category }) => category)).not.toContainEqual(
    expect.stringMatching(/^food/),
  );

  const { concepts } = await readLibrary(clinician);
  await exclude(
    learnerId,
    concepts.map(({ category }) => category),
  );
  await expect(readConceptSample(clinician, learnerId)).rejects.toThrow("not excluded");
});
