// What an activity gets if it has no views of its own, shown on the play of those that do.
import { readPlaySessionResults, readResults } from "@playpath/clinic";
import { openTestWorld } from "@playpath/clinic/testing";
import { DEFAULT_SET_SETTINGS, setTherapy } from "@playpath/game-core/set";
import { SET_ABILITIES, setLearner } from "@playpath/game-core/set/contract";
import { DEFAULT_WALK_SETTINGS, spaceWalking } from "@playpath/game-core/space-walking";
import { simulatedWalker } from "@playpath/game-core/space-walking/contract";
import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { createTRPCClient } from "@trpc/client";
import { NextIntlClientProvider } from "next-intl";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { afterAll, expect, it } from "vitest";
import { TRPCProvider } from "@/shared/api/trpc";
import { ResultsLearner } from "@/shared/charts/learner-context";
import { messages } from "@/staff/messages";
import { UsualResults } from "./learner-results";
import { UsualFigures } from "./usual-play-session";

const world = await openTestWorld();
afterAll(world.close);
const { clinician } = await world.addClinic();
const learner = await world.enrol(clinician);
const { learnerId } = learner;

function render(View, props) {
  const queryClient = new QueryClient();
  const onError = (error) => expect.unreachable(error.message);
  const providers = [
    [ResultsLearner, { value: { learnerId, timeZone: "UTC" } }],
    [TRPCProvider, { queryClient, trpcClient: createTRPCClient({ links: [] }) }],
    [QueryClientProvider, { client: queryClient }],
    [NextIntlClientProvider, { locale: "en-GB", timeZone: "UTC", messages, onError }],
  ];
  const page = providers.reduce(
    (inner, [Provider, provided]) => createElement(Provider, provided, inner),
    createElement(View, props),
  );
  return renderToStaticMarkup(page);
}

const textOf = (View, props) =>
  render(View, props)
    .replace(/<[^>]+>/g, " ")
    .replace(/\s+/g, " ");

const resultsIn = async (activity) => (await readResults(clinician, { learnerId, activity }))[0];

it("shows nothing until there is play", async () => {
  expect(render(UsualResults, { results: await resultsIn("concepts") })).toBe("");
});

it("gives a share against chance, with its levels and each trial", async () => {
  const settings = { ...DEFAULT_SET_SETTINGS, sets: 6 };
  const game = await world.addActivity(clinician, learner, setTherapy, settings);
  const { playSession } = await game.playAndUpload(setLearner(() => SET_ABILITIES.fluent));

  const results = textOf(UsualResults, { results: await resultsIn("set") });
  expect(results).toMatch(/6 of 6 \(100%\) Rungs 1 to 2 · chance \d+%/);
  expect(results).toContain("Phase B: Rung 2");
  expect(results).toContain("Play resumes at rung 2. Rung 1 to 2");

  const view = textOf(UsualFigures, await readPlaySessionResults(clinician, playSession.id));
  expect(view).toContain("Independent accuracy 5 of 5 (100%)");
  expect(view.match(/\d 1 No No Independent \d+%/g)).toHaveLength(6);
});

it("gives a count in its own unit, and no chance", async () => {
  const game = await world.addActivity(clinician, learner, spaceWalking, DEFAULT_WALK_SETTINGS);
  const { playSession } = await game.playAndUpload(simulatedWalker({ stepMs: 9_000 }));

  const results = textOf(UsualResults, { results: await resultsIn("space_walking") });
  expect(results).toContain("Steps a round 6 steps Median time 9.0 s");
  expect(results).not.toMatch(/chance|%/i);

  const view = textOf(UsualFigures, await readPlaySessionResults(clinician, playSession.id));
  expect(view.match(/Complete 9\.0 s 1 Camera/g)).toHaveLength(6);
});
