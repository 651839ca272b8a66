import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import {
  deactivateStaff,
  enrolAuthenticator,
  inviteStaff,
  lockSignIn,
  offerAuthenticator,
  setSecurity,
} from "@playpath/clinic";
import { log } from "@playpath/clinic/telemetry";
import { appCode, openTestWorld, PASSWORD } from "@playpath/clinic/testing";
import { NextRequest } from "next/server";
import NextAuth from "next-auth";
import Provider from "oidc-provider";
import { afterAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { BACKGROUND_HEADER } from "@/features/api/background";
import { authOptions } from "./auth-options";
import { createContext } from "./context";
import { handleApi } from "./handle-api";

const PLAYPATH = "http://playpath.test";
const CALLBACK = `${PLAYPATH}/api/auth/callback/oidc`;

const world = await openTestWorld();
afterAll(world.close);
globalThis.playpathService = world.service;

const listener = createServer().listen(0, "127.0.0.1");
await once(listener, "listening");
afterAll(() => void listener.close().closeAllConnections());
const issuer = `http://127.0.0.1:${listener.address().port}`;
const accounts = new Map();
const provider = new Provider(issuer, {
  clients: [{ client_id: "playpath", client_secret: "secret", redirect_uris: [CALLBACK] }],
  claims: { email: ["email", "email_verified"] },
  pkce: { required: () => true },
  findAccount: (_context, sub) => ({
    accountId: sub,
    claims: () => ({ sub, ...accounts.get(sub) }),
  }),
});
listener.on("request", provider.callback());

for (const [name, value] of Object.entries({
  DATABASE_URL: world.databaseUrl,
  PLAYPATH_SECRET: world.secret,
  NEXTAUTH_URL: PLAYPATH,
  OIDC_ISSUER: issuer,
  OIDC_CLIENT_ID: "playpath",
  OIDC_CLIENT_SECRET: "secret",
})) {
  vi.stubEnv(name, value);
}

function providerAccount(email, email_verified = true) {
  const sub = randomUUID();
  accounts.set(sub, { email, email_verified });
  return sub;
}

/** Keeps cookies, and reaches next-auth through the handler that needs no Next server. */
function openBrowser() {
  const jar = new Map();
  const cookie = () => [...jar].map((pair) => pair.join("=")).join("; ");
  function keep(lines) {
    for (const line of lines) jar.set(...line.split(";")[0].split(/=(.*)/, 2));
  }
  const context = () => createContext(new NextRequest(PLAYPATH, { headers: { cookie: cookie() } }));

  async function auth(address, body) {
    const url = new URL(address, PLAYPATH);
    const query = {
      ...Object.fromEntries(url.searchParams),
      nextauth: url.pathname.split("/").slice(3),
    };
    const cookies = Object.fromEntries(
      [...jar].map(([name, value]) => [name, decodeURIComponent(value)]),
    );
    const request = { method: body ? "POST" : "GET", headers: {}, cookies, query, body };
    const answer = {};
    const response = {
      status: () => response,
      getHeader: (name) => answer[name],
      setHeader: (name, value) => Object.assign(answer, { [name]: value }),
      send: (sent) => Object.assign(answer, sent),
      end() {},
    };
    await NextAuth(request, response, authOptions(context()));
    keep(answer["Set-Cookie"] ?? []);
    return answer;
  }
  const post = async (path, fields) =>
    auth(path, { ...fields, csrfToken: (await auth("/api/auth/csrf")).csrfToken });

  /** Fills in the provider's own forms, and gives the address that it sends the browser back to. */
  async function visitProvider(login) {
    const asked = [];
    let url = (await post("/api/auth/signin/oidc")).Location;
    const request = Object.fromEntries(new URL(url).searchParams);
    let form = null;
    while (url.startsWith(issuer)) {
      const page = await fetch(url, { redirect: "manual", headers: { cookie: cookie() }, ...form });
      keep(page.headers.getSetCookie());
      const prompt = /name="prompt" value="(\w+)"/.exec(await page.text())?.[1];
      if (prompt) asked.push(prompt);
      else url = new URL(page.headers.get("location"), url).href;
      form = prompt && {
        method: "POST",
        body: new URLSearchParams({ prompt, login, password: "any" }),
      };
    }
    return { url, request, asked };
  }

  const staff = () => context().findStaff();
  return {
    auth,
    staff,
    visitProvider,
    byPassword: (email) => post("/api/auth/callback/credentials", { email, password: PASSWORD }),
    async byProvider(login) {
      await auth((await visitProvider(login)).url);
      return staff();
    },
    async call(path, headers) {
      const url = `${PLAYPATH}/api/trpc/${path}`;
      return (await handleApi(new NextRequest(url, { headers: { cookie: cookie(), ...headers } })))
        .status;
    },
  };
}

describe("OpenID Connect", () => {
  it("finds staff by a verified address, and from then on by subject alone", async () => {
    const { email, clinician } = await world.addClinic();
    const sub = providerAccount(email.toUpperCase());
    const browser = openBrowser();
    const { url, request } = await browser.visitProvider(sub);
    expect(Object.keys(request)).toEqual(
      expect.arrayContaining(["state", "nonce", "code_challenge"]),
    );
    await browser.auth(url);
    expect(await browser.call("learners.list")).toBe(200);

    accounts.set(sub, { email: "renamed@example.org" });
    expect(await openBrowser().byProvider(sub)).toMatchObject({ kind: "staff", id: clinician.id });
    expect(await openBrowser().byProvider(providerAccount(email))).toBeNull();
  });

  it("refuses a stranger, an unverified address and deactivated staff", async () => {
    const [{ email }, other] = [await world.addClinic(), await world.addClinic()];
    const leaver = providerAccount(other.email);
    expect(await openBrowser().byProvider(leaver)).not.toBeNull();
    await deactivateStaff(other.admin, { staffId: other.clinician.id });
    for (const sub of [
      providerAccount("stranger@example.org"),
      providerAccount(email, false),
      leaver,
    ]) {
      const browser = openBrowser();
      const { Location } = await browser.auth((await browser.visitProvider(sub)).url);
      expect([Location, await browser.staff()]).toEqual([
        expect.stringContaining("AccessDenied"),
        null,
      ]);
    }
  });

  it("refuses an answer that was meant for another browser", async () => {
    const logged = vi.spyOn(log, "warn").mockImplementation(() => {});
    onTestFinished(() => logged.mockRestore());
    const sub = providerAccount((await world.addClinic()).email);
    const [one, other] = [openBrowser(), openBrowser()];
    await other.visitProvider(sub);
    const { Location } = await other.auth((await one.visitProvider(sub)).url);
    expect([Location, await other.staff()]).toEqual([
      expect.stringContaining("OAuthCallback"),
      null,
    ]);
  });

  it("lets an invited person in with no password, and asks again to unlock a device", async () => {
    const { admin } = await world.addClinic();
    const email = `${randomUUID()}@example.org`;
    await inviteStaff(admin, {
      name: "N",
      email,
      isAdmin: false,
      isClinician: true,
      disciplines: [],
    });
    const [browser, sub] = [openBrowser(), providerAccount(email)];
    const first = await browser.byProvider(sub);
    await lockSignIn(first);
    expect(await browser.call("learners.list")).toBe(401);

    const { url, asked } = await browser.visitProvider(sub);
    expect(asked).toContain("login");
    await browser.auth(url);
    expect(await browser.call("learners.list")).toBe(200);
    expect(await world.service.staff(first.signInId)).toBeNull();
  });

  it("still asks for an authenticator app's code", async () => {
    const { email, clinician } = await world.addClinic();
    const { key, offer } = await offerAuthenticator(clinician, PASSWORD);
    const code = appCode(key, world.clock.now);
    await enrolAuthenticator(clinician, { offer, code });
    const browser = openBrowser();
    expect(await browser.byProvider(providerAccount(email))).toMatchObject({ awaits: "code" });
    expect(await browser.call("learners.list")).toBe(401);
  });
});

it("a script's calls put off idle sign-out, and a page's polling does not", async () => {
  const { email, admin } = await world.addClinic();
  await setSecurity(admin, { idleMinutes: 15 });
  const [script, page] = [openBrowser(), openBrowser()];
  for (const browser of [script, page]) await browser.byPassword(email);
  const later = async () => {
    world.clock.now += 10 * 60_000;
    return [
      await script.call("learners.list"),
      await page.call("learners.list", { [BACKGROUND_HEADER]: "1" }),
    ];
  };
  expect([await later(), await later()]).toEqual([
    [200, 200],
    [200, 401],
  ]);
});
