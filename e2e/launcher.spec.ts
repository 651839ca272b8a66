import { once } from "node:events";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { connect, createServer } from "node:net";
import { hostname } from "node:os";
import { join } from "node:path";
import { PLAYPATH, ROOT, RunningCommand, runPlaypath } from "./support/command";
import { expect, test } from "./support/fixtures";
import { descendantsOf, survivors } from "./support/processes";

const HANDSHAKE = "/socket.io/?EIO=4&transport=";
const UPGRADE = {
  connection: "Upgrade",
  upgrade: "websocket",
  "sec-websocket-version": "13",
  "sec-websocket-key": "AAAAAAAAAAAAAAAAAAAAAA==",
};

/** Unlike fetch, this can set Host and ask for an upgrade. */
function statusOf(url, headers = {}) {
  return new Promise((resolve, reject) => {
    const answered = (response) => {
      resolve(response.statusCode);
      response.socket.destroy();
    };
    get(url, { headers, agent: false })
      .on("response", answered)
      .on("upgrade", answered)
      .on("error", reject);
  });
}

/** A port of the test's own, on which every connection is dropped. */
async function occupyPort() {
  const holder = createServer((socket) => socket.destroy()).unref();
  await once(holder.listen(0, "127.0.0.1"), "listening");
  return { port: holder.address().port, release: () => once(holder.close(), "close") };
}

function expectOneLine({ code, output }, cause) {
  expect(output).toMatch(/^error: .+\n$/);
  expect(output).toContain(cause);
  expect(code).toBe(1);
}

const start = (args, env = {}) =>
  runPlaypath(["start", "--port", "0", "--data", test.info().outputPath("data"), ...args], env);

test("prints its version and its help", async () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  expect(await runPlaypath(["--version"])).toMatchObject({ code: 0, output: `${version}\n` });
  expect((await runPlaypath(["start", "--help"])).stdout).toContain("--data <folder>");
});

test("serves the web app and the realtime service on the one port that it prints", async ({
  startServer,
  browser,
}) => {
  const server = await startServer({ firstRun: true });
  const health = await fetch(`${server.url}/healthz`);
  expect(health.status).toBe(200);
  expect(await health.json()).toEqual({ ok: true, database: true, web: true, realtime: true });

  const origin = server.url;
  expect(await statusOf(`${origin}/api/health`)).toBe(200);
  expect(await statusOf(`${origin}${HANDSHAKE}polling`, { origin })).toBe(200);
  expect(await statusOf(`${origin}${HANDSHAKE}websocket`, { origin, ...UPGRADE })).toBe(101);
  expect(server.output.match(/http:\S+/g)).toEqual([origin]);
  expect(server.output).not.toContain("warning");

  const page = await browser.newPage();
  expect((await page.goto(origin))?.status()).toBe(200);
  await expect(page).toHaveTitle(/Playpath/);
  await page.close();
});

test("answers 503 while it is still starting", async () => {
  const { port, release } = await occupyPort();
  await release();
  const silentDatabase = createServer().unref();
  await once(silentDatabase.listen(0, "127.0.0.1"), "listening");
  const command = new RunningCommand(
    [...PLAYPATH, "start", "--port", String(port), "--data", test.info().outputPath("data")],
    { DATABASE_URL: `postgresql://playpath@127.0.0.1:${silentDatabase.address().port}/clinic` },
  );
  const [connection] = await once(silentDatabase, "connection");

  expect(await statusOf(`http://127.0.0.1:${port}/healthz`)).toBe(503);
  expect(await statusOf(`http://127.0.0.1:${port}/`)).toBe(503);
  connection.destroy();
  expect(await command.finished).toBe(1);
  expect(command.stdout).toBe("");
});

test("set up for a proxy, it answers only to its own names, and keeps no secret in the folder", async ({
  startServer,
}) => {
  const { url, dataDir } = await startServer({
    env: { PUBLIC_URL: "https://play.example.org", PLAYPATH_SECRET: "s".repeat(32) },
  });
  expect(existsSync(join(dataDir, "secret"))).toBe(false);
  for (const host of ["localhost:3000", hostname(), "192.0.2.7:8080", "play.example.org"]) {
    expect(await statusOf(`${url}/api/health`, { host }), host).toBe(200);
  }
  const host = "rebound.example.com";
  expect(await statusOf(`${url}/api/health`, { host })).toBe(403);
  expect(await statusOf(`${url}/api/health`, { host, "x-forwarded-host": "localhost" })).toBe(403);
  expect(await statusOf(`${url}${HANDSHAKE}websocket`, { host, ...UPGRADE })).toBe(403);
});

test("survives malformed and abandoned requests", async ({ sharedServer: server }) => {
  const upgrade = "Connection: Upgrade\r\nUpgrade: websocket";
  for (const request of [
    "nonsense\r\n\r\n",
    "GET / HTTP/1.0\r\n\r\n",
    "GET //%zz HTTP/1.1\r\nHost: localhost\r\n\r\n",
    "GET / HTTP/1.1\r\nHost: localhost:99999\r\n\r\n",
    "POST /api/health HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\nhalf",
    `GET /socket.io/ HTTP/1.1\r\nHost: localhost\r\n${upgrade}\r\n\r\n`,
    `GET / HTTP/1.1\r\nHost: rebound.example.com\r\n${upgrade}\r\n\r\n`,
  ]) {
    const socket = connect(Number(new URL(server.url).port), "127.0.0.1");
    await new Promise((written) => socket.write(request, written));
    socket.resetAndDestroy();
  }
  expect(await statusOf(`${server.url}/healthz`)).toBe(200);
  expect(server.output).not.toContain("restarting");
});

test("prints a set-up token only when other devices can reach it, and the Club only while it is on", async ({
  server,
}) => {
  const club = async () => ({
    announced: server.output.includes("/club"),
    menu: await statusOf(`${server.url}/club`),
    match: await statusOf(`${server.url}/club/play`),
  });
  const off = { announced: false, menu: 404, match: 404 };
  expect(server.setupToken).toBeUndefined();
  expect(await club()).toEqual({ announced: true, menu: 200, match: 200 });
  await server.restart({ env: { PUBLIC_URL: "http://localhost:8080", PLAYPATH_CLUB: "off" } });
  expect(server.setupToken).toBeUndefined();
  expect(await club()).toEqual(off);
  await server.restart({ args: ["--no-club"], env: { PUBLIC_URL: "https://play.example.org" } });
  expect(server.setupToken).toMatch(/^[\da-f]{24}$/);
  expect(await club()).toEqual(off);
});

test.describe("says in one line", () => {
  test("that the port is busy", async () => {
    const { port } = await occupyPort();
    expectOneLine(await start(["--port", String(port)]), `Port ${port} is already in use`);
  });

  test("that the folder is taken, is no demo's, or has a damaged secret", async ({ server }) => {
    const folder = ["--data", server.dataDir];
    expectOneLine(await start(folder), "in use by another instance");
    expect(await statusOf(`${server.url}/healthz`)).toBe(200);

    await server.stop();
    expectOneLine(await start([...folder, "--demo"]), "a real clinic's folder");
    writeFileSync(join(server.dataDir, "secret"), "");
    expectOneLine(await start(folder), "is damaged");
  });

  test("that the database is unreachable, without its password", async () => {
    const { port } = await occupyPort();
    const result = await start([], {
      DATABASE_URL: `postgresql://playpath:hunter2@127.0.0.1:${port}/clinic`,
    });
    expectOneLine(result, `127.0.0.1:${port}`);
    expect(result.output).not.toContain("hunter2");
  });

  for (const [args, env, cause] of [
    [["--prot", "1"], {}, "unknown option '--prot' (Did you mean --port?)"],
    [["--port", "eighty"], {}, "--port must be a number"],
    [["--data", "package.json"], {}, "Cannot use the data folder"],
    [[], { PUBLIC_URL: "play.example.org" }, "PUBLIC_URL must be a web address"],
    [[], { DATABASE_URL: "mysql://127.0.0.1/clinic" }, "DATABASE_URL"],
  ]) {
    test(cause, async () => expectOneLine(await start(args, env), cause));
  }
});

// Windows has no signals to send and no `ps`.
if (process.platform !== "win32") {
  const processesOf = (server) => descendantsOf(server.current.process.pid);
  const serviceOf = (server, name) => processesOf(server).find(({ command }) => name.test(command));

  for (const [name, command, signal] of [
    ["Ctrl-C", undefined, "SIGINT"],
    ["SIGINT to npm start", ["npm", "start", "--"], "SIGINT"],
    ["SIGTERM to npm start", ["npm", "start", "--"], "SIGTERM"],
  ]) {
    test(`${name} stops everything, even with a socket open`, async ({ startServer }) => {
      const server = await startServer({ command });
      const running = processesOf(server);
      expect(running.length).toBeGreaterThanOrEqual(2);
      const headers = { origin: server.url, ...UPGRADE };
      const [, socket] = await once(
        get(`${server.url}${HANDSHAKE}websocket`, { headers }),
        "upgrade",
      );
      socket.on("error", () => {}).resume();

      expect(await server.stop(signal)).toBe(0);
      expect(survivors(running)).toEqual([]);
      expect(server.output).toMatch(/to stop\.\nStopping Playpath…\n$/);
    });
  }

  test("after kill -9 no service lives on, and it starts again with the same secret", async ({
    server,
  }) => {
    const secretFile = join(server.dataDir, "secret");
    const secret = readFileSync(secretFile, "utf8");
    expect(statSync(secretFile).mode & 0o777).toBe(0o600);
    const running = processesOf(server);
    expect(running).toHaveLength(2);

    await server.kill();
    await expect.poll(() => survivors(running)).toEqual([]);

    await server.restart();
    expect(await statusOf(`${server.url}/healthz`)).toBe(200);
    expect(readFileSync(secretFile, "utf8")).toBe(secret);
  });

  test("reports a frozen service, and restarts one that dies", async ({ server }) => {
    const { pid } = serviceOf(server, /next-server|apps\/web/);
    process.kill(pid, "SIGSTOP");
    const health = await fetch(`${server.url}/healthz`).finally(() => process.kill(pid, "SIGKILL"));
    expect(health.status).toBe(503);
    expect(await health.json()).toMatchObject({ ok: false, web: false, realtime: true });

    await expect.poll(() => statusOf(`${server.url}/healthz`)).toBe(200);
    expect(server.output).toContain("The web app stopped (SIGKILL); restarting it.");
  });

  test("gives up on a service that keeps dying", async ({ server }) => {
    const killed = [];
    while (killed.length < 5) {
      const current = () => serviceOf(server, /apps\/realtime/)?.pid ?? killed.at(-1);
      await expect.poll(current).not.toBe(killed.at(-1));
      killed.push(current());
      process.kill(killed.at(-1), "SIGKILL");
    }
    expect(await server.current.finished).toBe(1);
    expect(server.output).toContain("error: The realtime service stopped 5 times in a minute");
  });
}
