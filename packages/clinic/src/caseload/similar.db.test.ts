import { afterAll, expect, it } from "vitest";
import { addLearner, archiveLearners, findSimilarLearners } from "../index";
import { LEARNER, openTestWorld } from "../testing";

const world = await openTestWorld();
afterAll(world.close);
const { clinician, colleague } = await world.addClinic();

const ZOE = { firstName: "Zoé", lastName: "O’Neill", reference: "0042", birthDate: "2018-05-04" };
const OTHER = { firstName: "Sam", lastName: "Reed", reference: "", birthDate: "" };
const NOBODY = { yours: [], elsewhere: false };
const zoe = await addLearner(clinician, { ...LEARNER, ...ZOE });
const sam = await addLearner(clinician, { ...LEARNER, ...OTHER, firstName: "Samir" });
const find = (details, by = clinician) => findSimilarLearners(by, { ...OTHER, ...details });

it.each([
  [ZOE, ["reference", "name", "birthDate"]],
  [{ firstName: "zoe", lastName: "O'NEILL" }, ["name"]],
  [{ firstName: "O’Neill", lastName: "Zoé" }, ["name"]],
  [{ reference: "42" }, ["reference"]],
  [{ birthDate: ZOE.birthDate }, ["birthDate"]],
])("finds a learner of one's own from %o", async (details, shares) => {
  expect(await find(details)).toMatchObject({ yours: [{ id: zoe.id, shares }], elsewhere: false });
});

it("matches nothing on empty details, or in another clinic", async () => {
  expect(await find({})).toEqual(NOBODY);
  expect(await find(ZOE, (await world.addClinic()).clinician)).toEqual(NOBODY);
});

it("says of a colleague's learner only that there is one, whatever date is tried", async () => {
  for (const details of [ZOE, { ...ZOE, birthDate: "2001-01-01" }, { reference: "42" }]) {
    expect(await find(details, colleague)).toEqual({ yours: [], elsewhere: true });
  }
  expect(await find({ birthDate: ZOE.birthDate }, colleague)).toEqual(NOBODY);
  await expect(find({ learnerId: zoe.id }, colleague)).rejects.toThrow("not found");
});

it("checks an edit only for what it changes", async () => {
  const twin = await addLearner(clinician, { ...LEARNER, birthDate: ZOE.birthDate });
  expect(await find({ ...twin, learnerId: twin.id, firstName: "Ada" })).toEqual(NOBODY);
  expect((await find({ ...sam, learnerId: sam.id, reference: "42" })).yours).toMatchObject([
    { id: zoe.id, shares: ["reference"] },
  ]);
});

it("finds a learner in the archive", async () => {
  await archiveLearners(clinician, [zoe.id], true);
  expect((await find(ZOE)).yours[0]).toMatchObject({ id: zoe.id, archived: true });
});
