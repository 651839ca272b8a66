import { randomUUID } from "node:crypto";
import { readContentFolder } from "@playpath/clinic";
import { SHIPPED_CONTENT } from "@playpath/clinic/testing";
import { DEVICE_HEADER, guaranteed, type ReleaseKind, refOf } from "@playpath/game-core";
import { concepts } from "@playpath/game-core/concepts";
import type { LanguageGame } from "@playpath/game-core/language";
import { ABILITIES, conceptLearner, simulatePlay } from "@playpath/game-core/simulation";
import { createTRPCClient, httpLink } from "@trpc/client";
import type { AppRouter } from "@/server/router";

const clientOf = (url: string, headers = {}) =>
  createTRPCClient<AppRouter>({ links: [httpLink({ url: `${url}/api/trpc`, headers })] }).play;

/** Pairs by a link's token, and gives a way to play its first concept game, at once, over HTTP. */
export async function pairSimulatedDevice(link: string) {
  const { origin, hash } = new URL(link);
  const { credential } = await clientOf(origin).pair.mutate({ token: hash.slice(1) });
  const device = clientOf(origin, { [DEVICE_HEADER]: credential });
  const { releases } = await readContentFolder(SHIPPED_CONTENT);
  const find = (kind: ReleaseKind, key: string) =>
    releases.find((release) => release.kind === kind && release.key === key);

  async function rehearse(ability: keyof typeof ABILITIES) {
    const { assignments, learner } = await device.program.query();
    const assignment = guaranteed(assignments[0], "an assignment");
    const settings = assignment.settings as LanguageGame["settings"];
    const progress = assignment.progress as LanguageGame["progress"];
    const loaded = concepts.loadContent({ settings, language: learner.language, find });
    if (!loaded.ok) throw new Error("The shipped content cannot play that assignment.");
    const playSession = {
      id: randomUUID(),
      assignmentId: assignment.id,
      assignmentRevision: assignment.revision,
      activity: "concepts" as const,
      rulesVersion: concepts.rulesVersion,
      seed: 1,
      language: learner.language,
      settings,
      progress,
      manifest: loaded.value.releases.map(refOf),
      company: "supporter" as const,
      justTrying: false,
      startedAt: new Date().toISOString(),
    };
    const player = conceptLearner(() => ABILITIES[ability]);
    const events = [...simulatePlay(concepts, playSession, loaded.value.content, player)];
    return { playSession, events };
  }

  async function play(ability: keyof typeof ABILITIES): Promise<void> {
    await device.upload.mutate(await rehearse(ability));
  }
  /** `rehearse` gives the upload without sending it. */
  return Object.assign(play, { rehearse, credential, api: device });
}
