import { readFileSync } from "node:fs";
import {
  DEFAULT_WALK_SETTINGS,
  type WalkPlaySession,
  type WalkSettings,
  type WalkTotals,
} from "@playpath/game-core/space-walking";
import type { Locator } from "@playwright/test";
import type { Clinic } from "./api";
import type { FakeCamera, Frame } from "./camera";
import { expect, type Learner } from "./learner";
import { wordsIn } from "./profile";

export async function addWalker(clinic: Clinic, changes: Partial<WalkSettings>, language = "en") {
  const learner = await clinic.addLearner([], { language });
  const dose = { instructions: "", timesPerDay: 1, daysPerWeek: 5, dailyMaximum: 20 };
  await clinic.api.programs.assign.mutate({
    learnerId: learner.id,
    activity: "space_walking",
    plans: [{ settings: { ...DEFAULT_WALK_SETTINGS, ...changes }, ...dose }],
    acknowledgePilot: true,
  });
  return learner;
}

/** The learner's latest play session, as the clinician's pages read it. */
export async function latestWalk({ api }: Clinic, learnerId: string) {
  const [latest] = (await api.history.list.query({ learnerId })).playSessions;
  if (!latest) throw new Error("Nothing has been played.");
  const { points, own } = await api.results.playSession.query({ playSessionId: latest.id });
  const [point] = points;
  const round = { steps: point?.score, ...point?.round, ...(point?.totals as WalkTotals) };
  return { ...latest, ...round, ...(own as WalkPlaySession) };
}

/** What the camera sees of a player who does as the screen says. */
export const ANSWERS = {
  "Step forward": "step-forward",
  "Step backward": "step-back",
  "Step left": "step-left",
  "Step right": "step-right",
  "Look up": "turn-up",
  "Look down": "turn-down",
  "Look left": "turn-left",
  "Look right": "turn-right",
} as const satisfies Record<string, Frame>;

type Cue = keyof typeof ANSWERS;

export const MOVE = /^(Step|Look) /;
export const RETURN = /^(Back to the middle|Face the screen)$/;

/** A learner and their adult at Space Walking. */
export class Walker {
  private readonly words: Record<string, string>;

  constructor(
    private readonly learner: Learner,
    language = "en",
  ) {
    const own = readFileSync(`content/locales/${language}/space-walking.json`, "utf8");
    this.words = { ...wordsIn(language), ...JSON.parse(own) };
  }

  /** What a screen reader is told to do. */
  get cue(): Locator {
    return this.learner.page.locator("[data-cue]");
  }

  points = (points: number) =>
    this.learner.page.getByRole("img", { name: `Points: ${points}`, exact: true });
  heading = (key: string) => this.learner.heading(this.words[key]);
  /** A button's name may go on to a note. */
  button = (key: string) =>
    this.learner.page.getByRole("button", { name: new RegExp(`^${this.words[key]}($| )`) }).first();

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.learner.press(this.button(key));
  }

  /** From home, through the safety checks, to the choice of an input. */
  async prepare(): Promise<void> {
    await this.press("space.title", "ready.start");
    await this.press("space.space.done", "space.adult.done", "space.rating.0");
  }

  /** From the choice of an input to the first cue, with no touch after Ready. */
  async setUpCamera(camera: FakeCamera, practice: readonly Cue[]): Promise<void> {
    await this.press("space.input.camera", "space.camera.done");
    for (const cue of practice) {
      await expect(this.learner.heading(cue)).toBeVisible();
      await camera.show(ANSWERS[cue]);
      await expect(this.learner.heading()).toHaveText(RETURN);
      await camera.show("centre");
    }
    await expect(this.cue).toHaveText(MOVE);
  }

  async nextCue(): Promise<Cue> {
    await expect(this.cue).toHaveText(MOVE);
    return (await this.cue.textContent()) as Cue;
  }

  /** Out and back. Resolves with what was asked, once the next cue has lit. */
  async answer(camera: FakeCamera): Promise<Cue> {
    const cue = await this.nextCue();
    await camera.show(ANSWERS[cue]);
    await expect(this.cue).toHaveText(RETURN);
    await camera.show("centre");
    await this.nextCue();
    return cue;
  }
}
