import { expect, test } from "vitest";
import { testDevice } from "@/learner/test-device";
import { admitLearner, listLearners, separateAvatars } from "./learners";

/** Ash and Bo have come to the device with one avatar, while the clinic was not answering. */
async function sharing(onServer) {
  const { store, db, api } = await testDevice();
  await db.put("learners", { ...(await listLearners(store))[0], pairedAt: 0 });
  await admitLearner(store, api, { token: "bo" });
  api.avatar = async (credential, taken) => {
    const [id] = credential.split(" ");
    if (taken.includes(onServer[id])) onServer[id] = "crown";
    return onServer[id];
  };
  await separateAvatars(store, api);
  return (await listLearners(store)).map(({ avatar }) => avatar);
}

test("of two learners with one avatar, the later to come gets another", async () => {
  expect(await sharing({ ash: "leaf", bo: "leaf" })).toEqual(["leaf", "crown"]);
});

test("nobody's avatar is changed for a clash that the clinic has already settled", async () => {
  expect(await sharing({ ash: "sun", bo: "leaf" })).toEqual(["sun", "leaf"]);
});
