import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request as send } from "node:http";
import { json } from "node:stream/consumers";
import { DEVICE_HEADER } from "@playpath/game-core";
import { io } from "socket.io-client";
import { Clinic, plan } from "./support/api";
import { repeated, squarePng, workbookOf, zipOf } from "./support/bombs";
import { expect, test } from "./support/fixtures";
import { descendantsOf } from "./support/processes";
import { Server } from "./support/server";
import { pairSimulatedDevice } from "./support/simulated-device";

const MB = 1e6;
/** A service that passes this is ended by V8, and the launcher reports its restart. */
const HEAP_CAP_MB = 256;
/** Buffers and decoders lie outside the heap, so the services' peak is checked too. */
const RESIDENT_CAP_MB = 800;
const FILE = { "content-type": "application/octet-stream" };
const JSON_BODY = { "content-type": "application/json" };
const FORM = { "content-type": "application/x-www-form-urlencoded" };

const server = new Server({
  env: {
    NODE_OPTIONS: `--max-old-space-size=${HEAP_CAP_MB}`,
    PUBLIC_URL: "http://localhost",
    PLAYPATH_TRUSTED_PROXIES: "127.0.0.1",
  },
});

async function arrange(request) {
  const clinic = new Clinic(request, server.url);
  await clinic.setUp();
  const learner = await clinic.addLearner([plan("single_choice")]);
  const device = await pairSimulatedDevice(`${server.url}/play${new URL(learner.url).hash}`);
  const { draftId } = await clinic.api.studio.startEdit.mutate({ kind: "concept", key: "milk" });
  const { cookies } = await request.storageState();
  const credentials = {
    cookie: cookies.map(({ name, value }) => `${name}=${value}`).join("; "),
    [DEVICE_HEADER]: device.credential,
  };
  const paths = {
    roster: "/api/roster/import",
    picture: `/api/drafts/${draftId}/pictures?shape=card`,
    photo: `/api/learners/${learner.id}/photos?conceptKey=milk&role=variation`,
    audio: `/api/drafts/${draftId}/recordings`,
    pack: "/api/packs/import",
    board: `/api/learners/${learner.id}/board`,
    upload: "/api/trpc/play.upload",
    procedure: "/api/trpc/play.erased",
    export: "/api/exports",
    signIn: "/api/auth/callback/credentials",
  };
  const saved = () =>
    Promise.all([
      clinic.api.learners.list.query(),
      clinic.playOf(learner.id),
      clinic.api.history.setAside.query({ learnerId: learner.id }),
      clinic.api.studio.draft.query({ draftId }),
    ]);
  return { learner, device, credentials, paths, saved, savedAtFirst: await saved() };
}

let scene: Awaited<ReturnType<typeof arrange>>;

// In one worker, so that the server is started once and its peak covers every case.
test.describe.configure({ mode: "default" });
test.beforeAll(async ({ playwright }) => {
  await server.start();
  scene = await arrange(await playwright.request.newContext());
});

test.afterAll(() => server.dispose());

test.afterEach(async () => {
  expect(server.output).not.toMatch(/restarting|"level":"error"/);
  expect(await scene.saved()).toEqual(scene.savedAtFirst);
  if (process.platform !== "linux") return;
  for (const { pid } of descendantsOf(server.current.process.pid)) {
    const [, peakKb] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"));
    expect(peakKb / 1024).toBeLessThan(RESIDENT_CAP_MB);
  }
});

const begin = (path, headers) =>
  send(server.url + path, {
    method: "POST",
    agent: false,
    headers: { ...scene.credentials, ...headers, connection: "keep-alive" },
  });

async function answerTo(request) {
  const [response] = await once(request, "response");
  request.on("error", () => {});
  const { message, error } = await json(response);
  request.destroy();
  return { status: response.statusCode, message: message ?? error?.message };
}

const post = (path, headers, body) => answerTo(begin(path, headers).end(body));

const refusal = (status, words) => ({ status, message: expect.stringContaining(words) });

test.describe("a body is refused before its end", () => {
  for (const [route, headers, limit, status = 413] of [
    ["roster", FILE, 5],
    ["picture", FILE, 25],
    ["photo", FILE, 25],
    ["audio", FILE, 10],
    ["pack", FILE, 200],
    ["board", FILE, 200],
    ["upload", JSON_BODY, 1],
    ["export", FORM, 1, 400],
    ["signIn", FORM, 1],
  ]) {
    test(`${route}: by its declared length or at ${limit} MB`, async () => {
      const tooLarge = refusal(status, `at most ${limit} MB`);
      const declared = begin(scene.paths[route], { ...headers, "content-length": limit * MB + 1 });
      declared.write("x");
      expect(await answerTo(declared)).toEqual(tooLarge);

      const chunked = begin(scene.paths[route], headers);
      const megabyte = Buffer.alloc(MB, " ");
      for (let sent = 0; sent < limit + 10; sent++) chunked.write(megabyte);
      expect(await answerTo(chunked)).toEqual(tooLarge);
    });
  }

  test("by a page, which takes none", async () => {
    const request = begin("/sign-in", { "content-type": "multipart/form-data; boundary=x" });
    request.write("--x\r\n");
    const [response] = await once(request, "response");
    request.destroy();
    expect(String(response.statusCode)).toMatch(/^4/);
  });
});

const svgAround = (png) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><image width="9" height="9" href="data:image/png;base64,${png.toString("base64")}"/></svg>`;
const entries = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at}.txt`, ""]));
const zeros = () => ({ "a.obf": Buffer.alloc(200 * MB + 1) });
const sheetOf = (row, bytes) =>
  repeated(row, bytes, "<worksheet><sheetData>", "</sheetData></worksheet>");
const farFlung = (rows) =>
  Array.from({ length: rows }, (_, at) => `<row><c r="ALL${at + 1}"><v>1</v></c></row>`).join("");

test.describe("a file that is small until it is opened is refused", () => {
  for (const [name, routes, make, words] of [
    [
      "20,001 rows",
      ["roster"],
      () => `First name,Last name\n${"Ann,Lee\n".repeat(20_001)}`,
      "at most 20,000 rows",
    ],
    ["a million rows", ["roster"], () => repeated("a,b\n", 4.9 * MB), "at most 20,000 rows"],
    [
      "a workbook of 100,000 rows",
      ["roster"],
      () => workbookOf("sheet", sheetOf("<row><c><v>1</v></c></row>", 2.6 * MB)),
      "at most 20,000 rows",
    ],
    [
      "a workbook past 100 MB",
      ["roster"],
      () => workbookOf("sheet", Buffer.alloc(101 * MB)),
      "more than 100 MB",
    ],
    [
      "a workbook nested without end",
      ["roster"],
      () => workbookOf("sheet", repeated("<a>", 40 * MB)),
      "more than 100 times its size",
    ],
    [
      "a workbook of one endless cell",
      ["roster"],
      () => workbookOf("sheet", repeated("&amp;", 90 * MB, "<v>")),
      "more than 100 times its size",
    ],
    [
      "a workbook of endless styles",
      ["roster"],
      () => workbookOf("styles", repeated("<xf/>", 40 * MB, "<cellXfs>", "</cellXfs>"), MB),
      "too large to read",
    ],
    [
      "a workbook of far-flung cells",
      ["roster"],
      () =>
        workbookOf("sheet", `<worksheet><sheetData>${farFlung(20_000)}</sheetData></worksheet>`),
      "too large to read",
    ],
    ["61 megapixels", ["picture", "photo"], () => squarePng(7_800), "at most 60 megapixels"],
    ["400 megapixels", ["picture"], () => squarePng(20_000), "at most 60 megapixels"],
    [
      "100 megapixels inside a drawing",
      ["picture"],
      () => svgAround(squarePng(10_000)),
      "at most 60 megapixels",
    ],
    ["5,001 entries", ["pack", "board"], () => zipOf(entries(5_001)), "more than 5,000 entries"],
    ["over 200 MB of zeros", ["pack", "board"], () => zipOf(zeros()), "more than 200 MB"],
    [
      "as much that claims to be 1 KB",
      ["pack", "board"],
      () => zipOf(zeros(), 1000),
      "more than the archive says",
    ],
    [
      "a board of endless text",
      ["board"],
      () => zipOf({ "a.obf": repeated("{},", 60 * MB, '{"buttons":[') }),
      "more than 20 MB",
    ],
    [
      "a board of endless buttons",
      ["board"],
      () => zipOf({ "a.obf": repeated("{},", 19 * MB, '{"buttons":[') }),
      "more than 200,000 values",
    ],
  ]) {
    test(name, async () => {
      const file = make();
      for (const route of routes) {
        expect(await post(scene.paths[route], FILE, file), route).toEqual(refusal(400, words));
      }
    });
  }
});

test("JSON that is under 1 MB is refused for what it would become", async () => {
  const { playSession, events } = await scene.device.rehearse("mastered");
  const many = (count, one) => Array(count).fill(one);
  for (const [route, body, words] of [
    [
      "upload",
      { playSession, events: many(501, events[0]).map(({ seq }) => seq) },
      "at most 500 events",
    ],
    ["upload", { playSession: "x".repeat(0.9 * MB), events: many(500, 0) }, "at most 100 KB"],
    ["upload", `{"events":[${"[".repeat(400_000)}${"]".repeat(400_000)}]}`, "nested more than 64"],
    ["procedure", { credentials: many(490_000, 0) }, "more than 5,000 items"],
  ]) {
    const text = typeof body === "string" ? body : JSON.stringify(body);
    expect(await post(scene.paths[route], JSON_BODY, text)).toEqual(refusal(400, words));
  }
  const { message } = await post(
    scene.paths.procedure,
    JSON_BODY,
    JSON.stringify({ credentials: many(5_000, 0) }),
  );
  expect(message.length).toBeLessThan(2_000);
});

test("a socket is closed for a message over 16 KB, and for the 21st in a second", async () => {
  async function connect() {
    const auth = { credential: scene.device.credential };
    const socket = io(server.url, {
      auth,
      transports: ["websocket"],
      reconnection: false,
      forceNew: true,
    });
    await once(socket, "connect");
    return socket;
  }
  const [, { context }] = await once(
    (await connect()).emit("playing", "x".repeat(16 * 1024)),
    "disconnect",
  );
  expect(context.code, "the WebSocket code for a message too big").toBe(1009);

  const flooding = await connect();
  const [told, closed] = [once(flooding, "limit"), once(flooding, "disconnect")];
  for (let sent = 0; sent < 100; sent++) flooding.emit("playing", null);
  expect(await told).toEqual([expect.stringContaining("20 messages a second")]);
  await closed;
});

test("wrong codes are throttled for their address alone, after a whole school's worth", async () => {
  const pair = (address, code) =>
    post(
      "/api/trpc/play.pair",
      { ...JSON_BODY, "x-forwarded-for": address },
      JSON.stringify({ code }),
    );
  const guesses = await Promise.all(
    Array.from({ length: 201 }, () => pair("192.0.2.1", "00000-00000")),
  );
  expect(guesses.filter(({ status }) => status === 429)).toEqual([
    refusal(429, "Too many wrong tries"),
  ]);
  expect((await pair("192.0.2.1", scene.learner.code)).status).toBe(429);
  expect((await pair("192.0.2.2", "00000-00000")).status).not.toBe(429);
});
