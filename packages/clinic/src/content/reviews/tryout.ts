import { describeProblem, guaranteed, type ReleaseKind } from "@playpath/game-core";
import { defaultSettings } from "@playpath/game-core/language";
import type { ActivityKey } from "@playpath/game-core/schemas";
import { DEFAULT_SET_SETTINGS } from "@playpath/game-core/set";
import { DEFAULT_WALK_SETTINGS } from "@playpath/game-core/space-walking";
import { backendOf, type StaffActor } from "../../auth/actor";
import { contractOf } from "../../base/activities";
import { Refusal } from "../../base/refusal";
import { newestReleases, openStored } from "../releases";
import type { TryoutGame, TryoutInput } from "./inputs";
import { resolveSubject } from "./sign-offs";

/** The camera has a play-test page of its own. */
const AT_A_DESK = { ...DEFAULT_WALK_SETTINGS, input: "keys" };

function plansFor(
  game: TryoutGame,
  targets: string[],
): { activity: ActivityKey; settings: object }[] {
  if (game === "set") return [{ activity: game, settings: DEFAULT_SET_SETTINGS }];
  if (game === "space_walking") return [{ activity: game, settings: AT_A_DESK }];
  return targets.map((key) => ({ activity: "concepts", settings: defaultSettings(game, [key]) }));
}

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
  for (const { activity, settings } of plansFor(game, targets)) {
    const { rules } = contractOf({ activity });
    const loaded = rules.loadContent({ settings, language, find });
    if (!loaded.ok) {
      problems ??= loaded.problem.map(describeProblem);
      continue;
    }
    return {
      activity,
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
