import { once } from "node:events";
import { createServer, request } from "node:http";
import { syncBuiltinESMExports } from "node:module";
import { text } from "node:stream/consumers";
import timers from "node:timers/promises";
import { PLAYER_HEADER } from "@playpath/game-core";
import { expect, it, onTestFinished, vi } from "vitest";
import { readSettings } from "../../installation/settings";
import { CLUB_REQUESTS } from "./club-lane";
import { openGateway } from "./gateway";

const SYNC = "/api/trpc/club.sync";

/** A gateway before a web app that answers each request only when it is told to. */
async function openStage() {
  const arrived = [];
  const web = createServer(async (incoming, response) => {
    const body = await text(incoming);
    const lane = incoming.headers["x-forwarded-lane"];
    arrived.push({ body, lane, answer: () => response.end(body) });
    if (stage.answersAtOnce) response.end(body);
  });
  await once(web.listen(0, "127.0.0.1"), "listening");
  const env = { PUBLIC_URL: "http://localhost", PLAYPATH_TRUSTED_PROXIES: "127.0.0.1" };
  const gateway = await openGateway(readSettings({ port: "0" }, env), {
    portOf: () => web.address().port,
  });
  onTestFinished(() => {
    gateway.close();
    web.close().closeAllConnections();
  });
  const url = `http://127.0.0.1:${gateway.port}`;
  const stage = {
    url,
    arrived,
    answersAtOnce: false,
    bodies: () => arrived.map(({ body }) => body),
    until: (count) => expect.poll(() => arrived.length, { timeout: 20_000 }).toBe(count),
    send: (path, body, init) =>
      fetch(url + path, { method: "POST", body, ...init }).then(
        async (response) => `${response.status} ${await response.text()}`,
        () => "left",
      ),
  };
  return stage;
}

/** The lane pauses for seconds before it refuses. Fake timers would stop the sockets' too. */
function skipPauses() {
  const pause = vi.spyOn(timers, "setTimeout").mockImplementation(() => timers.setImmediate());
  syncBuiltinESMExports();
  onTestFinished(() => {
    pause.mockRestore();
    syncBuiltinESMExports();
  });
}

it("passes on one Club request at a time, even if its client leaves, and the clinic's at once", async () => {
  const { send, until, arrived, bodies } = await openStage();
  const leaving = new AbortController();
  const first = send(SYNC, "first", { signal: leaving.signal });
  await until(1);
  const second = send("/club/play", "second");
  leaving.abort();
  await first;
  const clinical = send("/api/trpc/play.upload", "clinical");
  await until(2);
  arrived[1].answer();
  await clinical;
  expect(bodies()).toEqual(["first", "clinical"]);
  arrived[0].answer();
  await until(3);
  arrived[2].answer();
  expect(await second).toBe("200 second");
});

it("holds the Club back while a clinical request is under way, but not for ever", async () => {
  const { send, until } = await openStage();
  void send("/", "clinical");
  await until(1);
  const began = performance.now();
  void send(SYNC, "club");
  await until(2);
  expect(performance.now() - began).toBeGreaterThan(250);
});

it("says which lane a request took, whatever its client said", async () => {
  const stage = await openStage();
  stage.answersAtOnce = true;
  const lanes = {
    "/%63lub/play": "club",
    "/api/trpc/club%2Esync": "club",
    "/api/trpc/%zz%2Cclub.sync": "club",
    "/api/trpc/setup.status,club.sync": "club",
    "/api/trpc/people.clubStorage": "clinic",
    "/clubs": "clinic",
  };
  for (const [path, lane] of Object.entries(lanes)) {
    await stage.send(path, "", { headers: { "x-forwarded-lane": "its own" } });
    expect(stage.arrived.at(-1).lane, path).toBe(lane);
  }
});

it("gives no turn to a request that is still arriving, or is too large", async () => {
  const stage = await openStage();
  stage.answersAtOnce = true;
  const slow = request(stage.url + SYNC, { method: "POST" });
  slow.on("error", () => {}).write("half");
  expect(await stage.send(SYNC, "whole")).toBe("200 whole");
  const tooLarge = "x".repeat(CLUB_REQUESTS.bytes + 1);
  expect(await stage.send(SYNC, tooLarge)).toMatch(/^413 .*250 KB/);
  slow.end(tooLarge);
  expect((await once(slow, "response"))[0].statusCode).toBe(413);
  expect(stage.bodies()).toEqual(["whole"]);
});

it.each([
  ["player", () => ({ [PLAYER_HEADER]: "one" })],
  ["address", (index) => ({ [PLAYER_HEADER]: `${index}` })],
  ["all", (index) => ({ "x-forwarded-for": `192.0.2.${index % 100}` })],
])("refuses more requests at once than the limit for %s", async (limit, headersOf) => {
  skipPauses();
  const { send } = await openStage();
  const sent = Array.from({ length: CLUB_REQUESTS.atOnce[limit] + 1 }, (_, index) =>
    send(SYNC, "", { headers: headersOf(index) }),
  );
  expect(await Promise.race(sent)).toMatch(/^429 The Club is busy/);
});

it("refuses a player past their rate, and not their neighbour", async () => {
  skipPauses();
  const stage = await openStage();
  stage.answersAtOnce = true;
  const as = (player) => stage.send(SYNC, "", { headers: { [PLAYER_HEADER]: player } });
  for (let sent = 0; sent < CLUB_REQUESTS.aMinute.player; sent++) await as("one");
  expect([await as("one"), await as("other")]).toEqual([expect.stringMatching(/^429/), "200 "]);
});
