import type { Progress } from "@playpath/game-core";
import {
  type ConceptContent,
  defaultSettings,
  exemplarsIn,
  FIRST_TEMPLATE,
  scoringOf,
} from "@playpath/game-core/language";
import { activityPlaying, languageSettingsOf } from "@playpath/game-core/schemas";
import type { StaffActor } from "../auth/actor";
import { readRecord } from "../auth/learner-scope";
import { conflict } from "../base/refusal";
import { fromJson } from "../base/rows";
import { currentReleases, ofKind } from "../content/releases";
import { conceptsExcludedFor } from "../learners/needs";
import { assignmentsOf } from "./program";

/** The learner may be the one who tries it, and a probe picture is new only once. */
function withoutProbePictures(content: ConceptContent): ConceptContent {
  const unseen = Object.values(content.briefs)
    .flatMap((brief) => [...exemplarsIn(brief, ["unfamiliar"]), ...brief.foils])
    .map(({ asset_key }) => asset_key);
  const pictures = Object.entries(content.pictures).filter(([key]) => !unseen.includes(key));
  return { ...content, pictures: Object.fromEntries(pictures) };
}

/**
 * A game on which to try an access profile, in the learner's language and without their
 * exclusions: the first of their program that is no probe, or else Find with any concept.
 */
export const readConceptSample = (actor: StaffActor, learnerId: string) =>
  readRecord(actor, { learnerId }, "sample.read", async (tx, learner) => {
    const { all, find } = await currentReleases(tx, actor);
    const { language } = learner;
    const locale = find("locale", language);
    const excluded = conceptsExcludedFor(learner, all);
    const assignments = (await assignmentsOf(tx, learnerId)).filter(({ paused }) => !paused);
    const candidates = [
      ...assignments.flatMap((assignment) => {
        const settings = languageSettingsOf(assignment);
        return settings ? { settings, level: fromJson<Progress>(assignment.progress).level } : [];
      }),
      ...ofKind("concept", all).map(({ key }) => ({
        settings: defaultSettings(FIRST_TEMPLATE.name, [key]),
        level: null,
      })),
    ].filter(({ settings }) => scoringOf(settings) !== "probe");

    for (const candidate of candidates) {
      const { activity, rules } = activityPlaying(candidate.settings.template);
      const settings = rules.exclude(candidate.settings, excluded);
      const loaded = rules.loadContent({ settings, language, find });
      if (!loaded.ok || !locale) continue;
      return {
        activity,
        settings,
        level: candidate.level,
        content: withoutProbePictures(loaded.value.content),
        locale,
      };
    }
    throw conflict(
      "No game can be played in this learner's language with the concepts that are not excluded.",
    );
  });
