import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import {
  allowPassword,
  beginLinking,
  deactivateStaff,
  enrolAuthenticator,
  inviteStaff,
  lockSignIn,
  offerAuthenticator,
  setSecurity,
  unlockSignIn,
} from "@playpath/clinic";
import { log } from "@playpath/clinic/telemetry";
import {
  appCode,
  entra,
  google,
  openTestWorld,
  PASSWORD,
  startProvider,
} from "@playpath/clinic/testing";
import { NextRequest } from "next/server";
import NextAuth from "next-auth";
import Provider from "oidc-provider";
import { afterAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { BACKGROUND_HEADER } from "@/shared/api/request-keys";
import { authOptions } from "./auth-options";
import { createContext } from "./context";
import { handleApi } from "./handle-api";

const MINUTE = 60_000;
const PLAYPATH = "http://playpath.test";
const CALLBACK = `${PLAYPATH}/api/auth/callback/oidc`;

const world = await openTestWorld({ hasProvider: true });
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
    await NextAuth(request, response, authOptions(context(), jar));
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
    while (!url.startsWith(PLAYPATH)) {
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
    /** Gives the error that the sign-in page is sent, if any. */
    async tryProvider() {
      const { Location } = await auth((await visitProvider()).url);
      return new URL(Location, PLAYPATH).searchParams.get("error");
    },
    signOut: () => post("/api/auth/signout"),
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
    world.clock.now = Date.now();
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

async function standIn(ways) {
  const started = await startProvider(ways, () => world.clock.now);
  vi.stubEnv("OIDC_ISSUER", started.url);
  onTestFinished(() => {
    vi.stubEnv("OIDC_ISSUER", issuer);
    started.close();
  });
  return started;
}

/** A clinician signs in through a stand-in, and a minute later hands the device to a learner. */
async function handedOver(ways, { provedAgo = 0, keepsPassword = false } = {}) {
  const [provider, browser, clinic] = [await standIn(ways), openBrowser(), await world.addClinic()];
  await allowPassword(clinic.admin, clinic.clinician.id, keepsPassword);
  provider.signIn(clinic.email, { provedAt: world.clock.now - provedAgo });
  expect(await browser.tryProvider()).toBeNull();
  world.clock.now += MINUTE;
  await lockSignIn(await browser.staff());
  return { provider, browser, ...clinic };
}

describe("Google", () => {
  const dated = google({ sessionAgeClaims: true });

  it.each([
    ["a day ago", dated, 24 * 60 * MINUTE],
    ["just before the lock", dated, 0],
    ["at a time that it does not give", google(), 0],
  ])("unlocks nothing for someone who proved themselves %s", async (_when, ways, provedAgo) => {
    const { browser } = await handedOver(ways, { provedAgo });
    expect(await browser.tryProvider()).toBe("Stale");
    await browser.signOut();
    expect(await browser.tryProvider()).toBe("Stale");
    expect(await browser.call("learners.list")).toBe(401);
    expect(await openBrowser().tryProvider()).toBeNull();
  });

  it("unlocks for ten minutes after they have signed in to it again", async () => {
    const { provider, browser, email } = await handedOver(dated);
    provider.signIn(email);
    world.clock.now += 11 * MINUTE;
    expect(await browser.tryProvider()).toBe("Stale");
    provider.signIn(email);
    expect(await browser.tryProvider()).toBeNull();
    expect(await browser.call("learners.list")).toBe(200);
  });

  it("signs in again on a device that an allowed password has unlocked", async () => {
    const { browser } = await handedOver(google(), { keepsPassword: true });
    await unlockSignIn(await browser.staff(), PASSWORD);
    await browser.signOut();
    expect(await browser.tryProvider()).toBeNull();
  });

  it("confirms a change to the account only after a fresh authentication", async () => {
    const [provider, browser, { email }] = [
      await standIn(dated),
      openBrowser(),
      await world.addClinic(),
    ];
    async function offerAfter(provedAt) {
      provider.signIn(email, { provedAt });
      await browser.tryProvider();
      return offerAuthenticator(await browser.staff(), "");
    }
    await expect(offerAfter(world.clock.now - 11 * MINUTE)).rejects.toThrow(
      "confirm that it is you",
    );
    expect(await offerAfter(world.clock.now)).toHaveProperty("key");
  });

  it("is not believed about a personal account that was made with a work address", async () => {
    const provider = await standIn(google());
    provider.signIn((await world.addClinic()).email, { isManaged: false });
    expect(await openBrowser().tryProvider()).toBe("AccessDenied");
  });
});

describe("Microsoft Entra", () => {
  it("finds staff by xms_edov, unlocks by auth_time, and leaves them no password", async () => {
    const { browser, email } = await handedOver(entra({ optionalClaims: true }));
    expect(await browser.tryProvider()).toBeNull();
    expect(await browser.call("learners.list")).toBe(200);
    expect((await openBrowser().byPassword(email)).Location).toContain("CredentialsSignin");
  });

  it.each([
    ["a domain that is not verified", entra({ optionalClaims: true }), false],
    ["an address that it says nothing about", entra(), true],
  ])("is not believed about %s", async (_what, ways, isManaged) => {
    (await standIn(ways)).signIn((await world.addClinic()).email, { isManaged });
    expect(await openBrowser().tryProvider()).toBe("AccessDenied");
  });

  it("is linked, under any address, by someone who is signed in and gives their password", async () => {
    const [provider, browser] = [await standIn(entra()), openBrowser()];
    const [{ email, clinician }, other] = [await world.addClinic(), await world.addClinic()];
    provider.signIn(`${randomUUID()}@tenant.example.org`);
    await browser.byPassword(email);
    await expect(beginLinking(await browser.staff(), "wrong")).rejects.toThrow("not right");
    expect(await browser.tryProvider()).toBe("AccessDenied");
    await beginLinking(await browser.staff(), PASSWORD);
    expect(await browser.tryProvider()).toBeNull();
    expect(await openBrowser().byProvider()).toMatchObject({ id: clinician.id });

    await browser.byPassword(other.email);
    await beginLinking(await browser.staff(), PASSWORD);
    expect(await browser.tryProvider()).toBe("Taken");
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
