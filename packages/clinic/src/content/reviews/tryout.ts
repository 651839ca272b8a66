import { describeProblem, guaranteed, type ReleaseKind } from "@playpath/game-core";
import {
  type ActivityContract,
  type ActivityKey,
  activityPlaying,
  findActivity,
} from "@playpath/game-core/schemas";
import { backendOf, type StaffActor } from "../../auth/actor";
import { Refusal } from "../../base/refusal";
import { newestReleases, openStored } from "../releases";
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
  const [reviewed] = await openStored(db, actor, stored ? [stored] : []);
  const find = (kind: ReleaseKind, key: string) =>
    reviewed?.kind === kind && reviewed.key === key ? reviewed : newest.find(kind, key);

  const targets = (subject.kind === "concept" ? [subject] : newest.all)
    .filter(({ kind }) => kind === "concept")
    .map(({ key }) => key);
  let problems: string[] | undefined;
  const { rules, tryOut }: ActivityContract = findActivity(game) ?? activityPlaying(game);
  const subjects = findActivity(game) ? [[]] : targets.map((key) => [key]);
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
  throw new Refusal(
    "invalid",
    `This cannot be played. ${problems?.join("; ") ?? "There is no concept"}.`,
  );
}
