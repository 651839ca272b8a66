import {
  createCipheriv,
  createDecipheriv,
  createHmac,
  hkdfSync,
  randomBytes,
  randomInt,
} from "node:crypto";

const IV_BYTES = 12;
const TAG_BYTES = 16;

/** What the installation's secret can do. Each use has a key of its own. */
export function deriveKeys(secret: string) {
  const derive = (use: string) => Buffer.from(hkdfSync("sha256", secret, "playpath", use, 32));
  const fingerprintKey = derive("fingerprint");
  const sealKey = derive("seal");

  return {
    /** For looking up a token, code or credential without storing it. */
    fingerprint: (text: string) => createHmac("sha256", fingerprintKey).update(text).digest("hex"),
    seal(text: string): string {
      const iv = randomBytes(IV_BYTES);
      const cipher = createCipheriv("aes-256-gcm", sealKey, iv);
      const body = Buffer.concat([cipher.update(text, "utf8"), cipher.final()]);
      return Buffer.concat([iv, cipher.getAuthTag(), body]).toString("base64");
    },
    /** Null unless the text was sealed under this secret. */
    unseal(sealed: string): string | null {
      const bytes = Buffer.from(sealed, "base64");
      if (bytes.length < IV_BYTES + TAG_BYTES) return null;
      const decipher = createDecipheriv("aes-256-gcm", sealKey, bytes.subarray(0, IV_BYTES));
      decipher.setAuthTag(bytes.subarray(IV_BYTES, IV_BYTES + TAG_BYTES));
      const body = decipher.update(bytes.subarray(IV_BYTES + TAG_BYTES));
      try {
        return Buffer.concat([body, decipher.final()]).toString("utf8");
      } catch {
        return null;
      }
    },
  };
}
export type Keys = ReturnType<typeof deriveKeys>;

/** Crockford's base 32, which leaves out the letters that look like digits. */
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

export const newCode = (length = 10) =>
  Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");

export const displayCode = (code: string) => `${code.slice(0, 5)}-${code.slice(5)}`;
