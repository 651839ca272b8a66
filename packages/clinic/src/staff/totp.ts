import { Secret, TOTP } from "otpauth";

const PERIOD_MS = 30_000;

/** 160 bits, in the base 32 that authenticator apps take. */
export const newTotpKey = () => new Secret({ size: 20 }).base32;

export const totpUri = (key: string, email: string) =>
  new TOTP({ issuer: "Playpath", label: email, secret: key }).toString();

/** The time step whose code this is, allowing one either way for a phone's clock. */
export function stepOfCode(key: string, typed: string, at: Date): number | null {
  const token = typed.normalize("NFKC").replace(/[\s-]/g, "");
  if (!/^\d{6}$/.test(token)) return null;
  const timestamp = at.getTime();
  const drift = new TOTP({ secret: key }).validate({ token, timestamp, window: 1 });
  return drift === null ? null : Math.floor(timestamp / PERIOD_MS) + drift;
}
