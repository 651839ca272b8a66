import { createHmac } from "node:crypto";
import { LANE_HEADER, type Lane } from "@playpath/clinic/club-traffic";
import { DEVICE_HEADER, PLAYER_HEADER } from "@playpath/game-core";
import { decode } from "next-auth/jwt";
import { z } from "zod";
import { BACKGROUND_HEADER } from "@/shared/api/request-keys";
import { environment, service } from "./service";

const derive = (use: string) =>
  createHmac("sha256", environment().PLAYPATH_SECRET).update(use).digest("hex");

export const cookieSecret = () => derive("sign-in cookie");

/** Cookies ignore ports, so two installations on one machine need different names. */
export const cookieName = (use: string) => `playpath-${derive("installation").slice(0, 8)}.${use}`;

/** Outlives signing out, so that a browser that was handed to a learner is still known for one. */
export const LATEST_SIGN_IN = { use: "latest-sign-in", seconds: 400 * 24 * 60 * 60 };

interface Cookies {
  get(name: string): { value: string } | undefined;
}

/** The cookie holds only the id of a sign-in row, so the server can lock or end it at any time. */
async function signInIdIn(cookies: Cookies): Promise<string | null> {
  const token = cookies.get(cookieName("sign-in"))?.value;
  const claims = await decode({ token, secret: cookieSecret() }).catch(() => null);
  return claims?.sub ?? null;
}

/** It opens nothing, so it need not be sealed. */
const latestSignInIdIn = (cookies: Cookies) =>
  z.uuid().safeParse(cookies.get(cookieName(LATEST_SIGN_IN.use))?.value).data;

export interface Incoming {
  readonly headers: Pick<Headers, "get">;
  readonly cookies: Cookies;
}

function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loaded: Promise<T> | undefined;
  return () => {
    loaded ??= load();
    return loaded;
  };
}

/** Who is asking. The launcher overwrites the forwarded headers, so they can be believed. */
export function createContext({ headers, cookies }: Incoming) {
  const host = headers.get("x-forwarded-host") ?? headers.get("host") ?? "localhost";
  return {
    origin: `${headers.get("x-forwarded-proto") ?? "http"}://${host}`,
    visitor: service().visitor(headers.get("x-forwarded-for") ?? "unknown"),
    lane: headers.get(LANE_HEADER) as Lane | null,
    isBackground: headers.get(BACKGROUND_HEADER) !== null,
    findStaff: once(async () => {
      const signInId = await signInIdIn(cookies);
      return signInId ? service().staff(signInId) : null;
    }),
    latestSignInId: () => latestSignInIdIn(cookies),
    findPlayer: once(async () => {
      const credential = headers.get(PLAYER_HEADER);
      return credential ? service().player(credential) : null;
    }),
    findDevice: once(async () => {
      const credential = headers.get(DEVICE_HEADER);
      return credential ? service().device(credential) : null;
    }),
  };
}

export type Context = ReturnType<typeof createContext>;
