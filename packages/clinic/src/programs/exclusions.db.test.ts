import { DEFAULT_ACCESS_PROFILE } from "@playpath/game-core";
import { briefIn } from "@playpath/game-core/language";
import { afterAll, expect, it } from "vitest";
import { backendOf } from "../auth/actor";
import { currentReleases } from "../content/releases";
import { setAccessProfile, setSafeguards } from "../learners/needs";
import { importOwnBoard } from "../learners/own-content/board/boards";
import { obfOf, openTestWorld } from "../testing";
import { programForDevice } from "./delivery";

const world = await openTestWorld();
afterAll(world.close);
const { clinician } = await world.addClinic();

async function excluding(exclusions, settings) {
  const learner = await world.enrol(clinician, settings);
  const none = { excludedConcepts: [], excludedCategories: [], precaution: "", offlineDays: 14 };
  await setSafeguards(clinician, { learnerId: learner.learnerId, ...none, ...exclusions });
  return learner;
}

async function picturesPlayed(learner) {
  const { events } = await learner.playAndUpload();
  const trials = events.filter(({ kind }) => kind === "trial");
  return trials.flatMap(({ payload, detail }) => [detail.scene, ...payload.choice_asset_keys]);
}

it("shows no toast, sandwich or loaf in Use when bread is excluded", async () => {
  const targets = ["milk", "juice", "water", "car"];
  const settings = { template: "natural_routine", targets, trials: 12 };
  const shown = await picturesPlayed(await excluding({ excludedConcepts: ["bread"] }, settings));
  expect(new Set(shown.filter((key) => key.includes("_scene_")))).toEqual(
    new Set([
      "milk_scene_dry_cereal",
      "juice_scene_more",
      "water_scene_exercise",
      "car_scene_trip",
    ]),
  );
});

it("shows no cake or biscuit beside the tea when snacks are excluded", async () => {
  for (const template of ["natural_routine", "single_choice"]) {
    const settings = { template, targets: ["tea"], trials: 30 };
    const learner = await excluding({ excludedCategories: ["food.snack"] }, settings);
    expect((await picturesPlayed(learner)).join()).not.toMatch(/tea_(scene|natural|context)/);
  }
});

it("ships no scene without a list of what else it shows", async () => {
  const { all } = await currentReleases(backendOf(clinician).db, clinician);
  const steps = all.flatMap((one) => (one.kind === "concept" ? briefIn(one).routine.steps : []));
  expect(steps.length).toBeGreaterThan(24);
  expect(steps.filter(({ scene }) => !scene.also_shows)).toEqual([]);
});

it("leaves a gap on the learner's own board for a button that names it", async () => {
  const { learnerId, device } = await excluding({ excludedConcepts: ["bread"] });
  await setAccessProfile(clinician, learnerId, { ...DEFAULT_ACCESS_PROFILE, method: "aac" });
  await importOwnBoard(clinician, learnerId, obfOf([["Milk", "Bread", "bread roll", "Breadth"]]));
  const { cells } = (await programForDevice(device)).board.pages[0];
  expect(cells.map((cell) => cell?.label)).toEqual(["Milk", undefined, undefined, "Breadth"]);
});
