import { describeProblem, guaranteed } from "@playpath/game-core";
import {
  type ActivityContract,
  type ActivityKey,
  activityPlaying,
  findActivity,
} from "@playpath/game-core/schemas";
import { backendOf, type StaffActor } from "../../auth/actor";
import { invalid } from "../../base/refusal";
import { findingIn, newestReleases, ofKind, openStored } from "../releases";
import type { TryoutInput } from "./inputs";
import { resolveSubject } from "./sign-offs";

/**
 * One game, played from exactly the release under review, probe pictures included. Everything
 * else that it shows is the newest release, since a new language arrives in many at once.
 */
export async function readTryout(actor: StaffActor, { subject, game, language }: TryoutInput) {
  const { db } = backendOf(actor);
  const newest = await newestReleases(db, actor);
  const stored = resolveSubject(newest.catalogue, subject);
  const find = findingIn(await openStored(db, actor, stored ? [stored] : []), newest.find);

  const concepts = subject.kind === "concept" ? [subject] : ofKind("concept", newest.all);
  let problems: string[] | undefined;
  const { rules, tryOut }: ActivityContract = findActivity(game) ?? activityPlaying(game);
  const subjects = findActivity(game) ? [[]] : concepts.map(({ key }) => [key]);
  for (const asked of subjects) {
    const settings = tryOut({ template: game, targets: asked }) as object;
    const loaded = rules.loadContent({ settings, language, find });
    if (!loaded.ok) {
      problems ??= loaded.problem.map(describeProblem);
      continue;
    }
    return {
      activity: rules.key as ActivityKey,
      settings,
      content: loaded.value.content,
      locale: guaranteed(find("locale", language), "the locale that was loaded"),
      topLevel: rules.topLevel(settings),
    };
  }
  throw invalid(`This cannot be played. ${problems?.join("; ") ?? "There is no concept"}.`);
}
