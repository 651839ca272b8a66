import { randomUUID } from "node:crypto";
import { DEVICE_HEADER, guaranteed } from "@playpath/game-core";
import { simulatePlay } from "@playpath/game-core/simulation";
import { spaceWalking } from "@playpath/game-core/space-walking";
import {
  type Gait,
  simulatedWalker,
  spaceWalkingContract,
} from "@playpath/game-core/space-walking/contract";
import { createTRPCClient, httpLink } from "@trpc/client";
import type { AppRouter } from "@/server/router";

/** Pairs as a learner's device does. What it gives plays their first assignment and uploads it. */
export async function pairWalker(serverUrl: string, code: string) {
  const client = (headers = {}) =>
    createTRPCClient<AppRouter>({ links: [httpLink({ url: `${serverUrl}/api/trpc`, headers })] });
  const { credential } = await client().play.pair.mutate({ code });
  const { play } = client({ [DEVICE_HEADER]: credential });

  return async (gait: Gait, startedAt: Date) => {
    const [assignment] = (await play.program.query()).assignments;
    const { id: assignmentId, revision, manifest, ...played } = guaranteed(assignment, "a game");
    const settings = spaceWalkingContract.settings.parse(played.settings);
    const progress = spaceWalkingContract.progress.parse(played.progress);
    const playSession = {
      id: randomUUID(),
      assignmentId,
      assignmentRevision: revision,
      activity: spaceWalking.key,
      rulesVersion: spaceWalking.rulesVersion,
      seed: 1,
      language: "en",
      settings,
      progress,
      manifest,
      company: "supporter",
      justTrying: false,
      startedAt: startedAt.toISOString(),
    };
    const events = [...simulatePlay(spaceWalking, playSession, null, simulatedWalker(gait))];
    await play.upload.mutate({ playSession, events, sentAt: new Date().toISOString() });
  };
}
