import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { get, request as send } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { withConnection } from "@playpath/clinic/testing";
import { DEVICE_HEADER } from "@playpath/game-core";
import type { APIRequestContext } from "@playwright/test";
import { CLINICIAN, Clinic, plan } from "./support/api";
import { watchPolicy } from "./support/content-policy";
import { expect, test } from "./support/fixtures";
import { descendantsOf } from "./support/processes";
import { Server } from "./support/server";
import { pairSimulatedDevice } from "./support/simulated-device";
import { BUILT_WEB } from "./support/updating-proxy";

const TOKEN = "a-token-for-prometheus";
const ADDRESS = "203.0.113.77";
const PERSON = { firstName: "Zephyrine", lastName: "Quillfeather", reference: "NHS-4857773456" };

const server = new Server({
  env: {
    PLAYPATH_LOG_LEVEL: "debug",
    PLAYPATH_METRICS_TOKEN: TOKEN,
    PUBLIC_URL: "https://localhost",
    PLAYPATH_TRUSTED_PROXIES: "127.0.0.1",
  },
});
let request: APIRequestContext;
let clinic: Clinic;

test.describe.configure({ mode: "serial" });
test.beforeAll(async ({ playwright }) => {
  await server.start();
  request = await playwright.request.newContext({
    baseURL: server.url,
    extraHTTPHeaders: { "x-forwarded-for": ADDRESS },
  });
  clinic = new Clinic(request, server.url);
  await clinic.setUp();
});
test.afterAll(() => server.dispose());

const scrape = async () =>
  (await request.get("/metrics", { headers: { authorization: `Bearer ${TOKEN}` } })).text();

function runSql(sql) {
  const { embeddedUrl } = JSON.parse(readFileSync(join(server.dataDir, "running.json"), "utf8"));
  return withConnection(embeddedUrl, (connection) => connection.query(sql));
}

async function enrol() {
  const learner = await clinic.addLearner([plan("single_choice")], PERSON);
  const token = new URL(learner.url).hash.slice(1);
  return { ...learner, token, device: await pairSimulatedDevice(`${server.url}/play#${token}`) };
}

test("a page runs its own scripts and no injected one", async ({ browser }) => {
  const context = await browser.newContext({ baseURL: server.url });
  const refused = [];
  await watchPolicy(context, (violation) => refused.push(violation.split(" ")[2]));
  const page = await context.newPage();
  const nonces = [];
  for (const path of ["/sign-in", "/sign-in", "/play"]) {
    const headers = (await page.goto(path)).headers();
    const scripts = /script-src [^;]+/.exec(headers["content-security-policy"])[0];
    expect(scripts).not.toContain("unsafe");
    expect(headers["strict-transport-security"]).toBe("max-age=31536000");
    nonces.push(/nonce-[^']+/.exec(scripts)?.[0]);

    await expect(page.getByRole("textbox").first()).toBeEditable();
    expect(refused).toEqual([]);
    await page.evaluate(() => {
      const markup = `<script>self.ran = 1</script><img src="/x" onerror="self.ran = 1"><style>p{}</style>`;
      document.body.append(document.createRange().createContextualFragment(markup));
    });
    await expect
      .poll(() => refused.toSorted())
      .toEqual(["script-src-attr", "script-src-elem", "style-src-elem"]);
    expect(await page.evaluate(() => self.ran)).toBeUndefined();
    refused.length = 0;
  }
  expect(nonces[0]).not.toBe(nonces[1]);
  expect(nonces[2]).toBeUndefined();
  await context.close();
  // A copy of /play would outlive this build, and then fail the next one's hashes.
  expect(existsSync(`${BUILT_WEB}/server/route-cache`)).toBe(false);
});

test("metrics need their token, and cover every process", async () => {
  expect((await request.get("/metrics")).status()).toBe(401);
  const wrong = await request.get("/metrics", { headers: { authorization: `Bearer ${TOKEN}x` } });
  expect(wrong.status()).toBe(401);

  const { id, device } = await enrol();
  const upload = await device.rehearse("mastered");
  await device.api.upload.mutate(upload);
  await device.api.upload.mutate({ ...upload, events: [upload.events[0], "not an event"] });
  await clinic.api.links.revoke.mutate({ learnerId: id });
  await device.api.upload.mutate({ ...upload, events: upload.events.slice(0, 2) });
  await request.get(`/learners/${id}`);

  const duration = "playpath_http_request_duration_seconds_count";
  expect((await scrape()).split("\n")).toEqual(
    expect.arrayContaining([
      `playpath_events_total{outcome="stored",service="web"} ${upload.events.length}`,
      'playpath_events_total{outcome="repeated",service="web"} 1',
      'playpath_events_total{outcome="quarantined",service="web"} 1',
      'playpath_events_total{outcome="held",service="web"} 2',
      `${duration}{route="/api/trpc/play.upload",status="200",service="launcher"} 3`,
      `${duration}{route="/learners/[learnerId]",status="200",service="launcher"} 1`,
      'playpath_database_up{service="launcher"} 1',
      expect.stringMatching(/^playpath_database_size_bytes\S+ [1-9]\d{6,}$/),
      'playpath_service_restarts_total{name="realtime",service="launcher"} 0',
      ...["launcher", "web", "realtime"].map((service) =>
        expect.stringContaining(`process_resident_memory_bytes{service="${service}"}`),
      ),
    ]),
  );
});

if (process.platform !== "win32") {
  test("metrics count a restart", async () => {
    const running = descendantsOf(server.current.process.pid);
    process.kill(running.find(({ command }) => /apps\/realtime/.test(command)).pid, "SIGKILL");
    await expect.poll(scrape).toContain('restarts_total{name="realtime",service="launcher"} 1');
    await expect.poll(async () => (await request.get("/healthz")).status()).toBe(200);
  });
}

test("neither the log nor the metrics hold personal data, even when things fail", async () => {
  const { id, token, code, device } = await enrol();
  const { lastName } = PERSON;
  for (const path of [
    `/learners/${id}?search=${lastName}`,
    `/${lastName}`,
    `/_next/static/${lastName}`,
    `/learners/%E0${lastName}`,
    `/api/trpc/${lastName}`,
    `/api/trpc/learners.get?input={"${lastName}`,
    `/api/auth/${lastName}`,
    `/api/auth/callback/oidc?error=${lastName}`,
    `/socket.io/?EIO=4&transport=polling&sid=${token}`,
  ]) {
    await request.get(path);
  }
  const headers = { "content-type": "application/json" };
  await request.post("/api/auth/callback/credentials", { headers, data: Buffer.from(lastName) });
  await request.get("/sign-in", { headers: { rsc: "1", "next-router-state-tree": lastName } });
  await request.get("/api/auth/session", { headers: { cookie: `playpath.sign-in=${lastName}` } });
  await device.api.pair.mutate({ code });

  // From here on, the database refuses each write with an error that quotes the learner.
  await runSql(`
    CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      RAISE EXCEPTION 'Refused: %', (SELECT string_agg(l::text, ' ') FROM "Learner" l); END $$;
    CREATE TRIGGER refuse BEFORE INSERT ON "AuditEntry" EXECUTE FUNCTION refuse()`);
  await expect(clinic.addLearner([], PERSON)).rejects.toThrow("Something went wrong");
  await expect(device.api.upload.mutate({ events: [PERSON] })).rejects.toThrow("went wrong");
  expect((await request.get(`/api/learners/${id}/export`)).status()).toBe(500);
  await request.get(`/learners/${id}`);
  await clinic.signIn(CLINICIAN);
  await runSql('DROP TRIGGER refuse ON "AuditEntry"');

  const logged = () => server.output.split("Press Ctrl-C to stop.\n")[1].split("\n").slice(0, -1);
  const failure = (msg) =>
    expect.objectContaining({ level: "error", service: "web", msg, err: expect.anything() });
  await expect
    .poll(() => logged().map((line) => JSON.parse(line)))
    .toEqual(
      expect.arrayContaining([
        failure("A procedure failed"),
        failure("A file could not be received or sent"),
        failure("A sign-in failed"),
        failure("A library reported a problem"),
        expect.objectContaining({ route: "/learners/[learnerId]", method: "GET", status: 200 }),
        expect.objectContaining({ route: "/api/trpc/learners.add", status: 500 }),
      ]),
    );
  expect(server.output).toContain('"sqlState":"P0001"');
  const { cookies } = await request.storageState();
  const secrets = [id, token, code, device.credential, ADDRESS, TOKEN, "Test clinician"];
  const told = server.output + (await scrape());
  for (const secret of [...Object.values({ ...PERSON, ...CLINICIAN }), ...secrets]) {
    expect(told).not.toContain(secret);
  }
  for (const { value } of cookies) expect(told).not.toContain(value);
});

if (process.platform !== "win32") {
  test("a stop turns new work away, finishes an upload under way, then closes the sockets", async () => {
    const { id, device } = await enrol();
    const upload = await device.rehearse("mastered");
    const body = Buffer.from(JSON.stringify(upload));
    const uploading = send(`${server.url}/api/trpc/play.upload`, {
      method: "POST",
      headers: {
        [DEVICE_HEADER]: device.credential,
        "content-type": "application/json",
        "content-length": body.length,
        expect: "100-continue",
      },
    });
    await once(uploading, "continue");
    uploading.write(body.subarray(0, 100));
    const headers = {
      connection: "Upgrade",
      upgrade: "websocket",
      "sec-websocket-version": "13",
      "sec-websocket-key": "AAAAAAAAAAAAAAAAAAAAAA==",
    };
    const opening = get(`${server.url}/socket.io/?EIO=4&transport=websocket`, { headers });
    const [, socket] = await once(opening, "upgrade");
    const CLOSE_FRAME = Buffer.from([0x88, 0]);
    let told = false;
    socket.on("data", (data) => {
      if (!data.includes(CLOSE_FRAME)) return;
      told = true;
      socket.end();
    });

    const stopped = server.stop();
    await expect.poll(async () => (await request.get("/healthz")).status()).toBe(503);
    expect((await request.get("/sign-in")).status()).toBe(503);
    expect(told).toBe(false);
    const [response] = await once(uploading.end(body.subarray(100)), "response");
    expect((await json(response)).result.data.stored).toBe(upload.events.length);
    expect(await stopped).toBe(0);
    await expect.poll(() => told).toBe(true);

    await server.restart({ env: {} });
    expect((await clinic.playOf(id))[0].answers).toHaveLength(2);
    const metrics = await request.get("/metrics", {
      headers: { authorization: `Bearer ${TOKEN}` },
    });
    expect(metrics.status()).toBe(404);
    expect(metrics.headers()).not.toHaveProperty("strict-transport-security");
  });
}
