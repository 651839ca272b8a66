import { createHmac } from "node:crypto";
import { decode } from "next-auth/jwt";
import { environment } from "./environment";

const derive = (use: string) =>
  createHmac("sha256", environment().PLAYPATH_SECRET).update(use).digest("hex");

export const cookieSecret = () => derive("sign-in cookie");

/** Cookies ignore ports, so two installations on one machine need different names. */
export const cookieName = (use: string) => `playpath-${derive("installation").slice(0, 8)}.${use}`;

export interface Cookies {
  get(name: string): { value: string } | undefined;
}

/** The cookie holds only the id of a sign-in row, so the server can lock or end it at any time. */
export async function signInIdIn(cookies: Cookies): Promise<string | null> {
  const token = cookies.get(cookieName("sign-in"))?.value;
  const claims = await decode({ token, secret: cookieSecret() }).catch(() => null);
  return claims?.sub ?? null;
}
