import { DEVICE_HEADER } from "@playpath/game-core";
import { ABILITIES } from "@playpath/game-core/simulation";
import { simulate } from "../packages/game-core/src/kits/language/testing/play";
import { Clinic, plan } from "./support/api";
import { expect, test } from "./support/fixtures";

const TRIALS = 100;
const KILL_AFTER = 30;

test("kill -9 during uploads loses no acknowledged event, and a retry doubles none", async ({
  server,
  request,
}) => {
  const clinic = new Clinic(request, server.url);
  await clinic.setUp();
  const { id, code, assignmentIds } = await clinic.addLearner([plan("discrimination")]);
  const { credential } = await clinic.api.play.pair.mutate({ code });

  const { start, events } = simulate(ABILITIES.mastered, { trials: TRIALS });
  const playSession = {
    ...start,
    assignmentId: assignmentIds[0],
    assignmentRevision: 1,
    activity: "concepts",
    rulesVersion: 1,
    language: "en",
    manifest: [],
    company: "unknown",
    justTrying: false,
  };
  const upload = (batch) =>
    request.post(`${server.url}/api/trpc/play.upload`, {
      headers: { [DEVICE_HEADER]: credential },
      data: { playSession, events: batch },
      failOnStatusCode: true,
    });
  const storedSeqs = async () => (await clinic.playOf(id))[0].answers.map(({ seq }) => seq);

  // Four senders, so that uploads are in flight at the moment of the kill.
  const waiting = [...events];
  const acknowledged = [];
  async function send() {
    for (let event = waiting.shift(); event; event = waiting.shift()) {
      await upload([event]);
      if (acknowledged.push(event.seq) === KILL_AFTER) await server.kill();
    }
  }
  await Promise.allSettled([send(), send(), send(), send()]);
  expect(acknowledged.length).toBeGreaterThanOrEqual(KILL_AFTER);
  expect(acknowledged.length).toBeLessThan(TRIALS);

  await server.restart();
  expect(await storedSeqs()).toEqual(expect.arrayContaining(acknowledged));
  await upload(events);
  expect(await storedSeqs()).toEqual([...Array(TRIALS).keys()]);
});
