import { createHmac } from "node:crypto";
import { decode } from "next-auth/jwt";
import { z } from "zod";
import { environment } from "./service";

const derive = (use: string) =>
  createHmac("sha256", environment().PLAYPATH_SECRET).update(use).digest("hex");

export const cookieSecret = () => derive("sign-in cookie");

/** Cookies ignore ports, so two installations on one machine need different names. */
export const cookieName = (use: string) => `playpath-${derive("installation").slice(0, 8)}.${use}`;

/** Outlives signing out, so that a browser that was handed to a learner is still known for one. */
export const LATEST_SIGN_IN = { use: "latest-sign-in", seconds: 400 * 24 * 60 * 60 };

export interface Cookies {
  get(name: string): { value: string } | undefined;
}

/** The cookie holds only the id of a sign-in row, so the server can lock or end it at any time. */
export async function signInIdIn(cookies: Cookies): Promise<string | null> {
  const token = cookies.get(cookieName("sign-in"))?.value;
  const claims = await decode({ token, secret: cookieSecret() }).catch(() => null);
  return claims?.sub ?? null;
}

/** It opens nothing, so it need not be sealed. */
export const latestSignInIdIn = (cookies: Cookies) =>
  z.uuid().safeParse(cookies.get(cookieName(LATEST_SIGN_IN.use))?.value).data;
