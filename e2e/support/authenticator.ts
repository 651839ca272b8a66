import { createHmac } from "node:crypto";

const BASE_32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";

/** The code that a phone shows now for a key as the page prints it. */
export function appCode(key: string): string {
  const digits = [...key.replace(/\s/g, "")];
  const value = digits.reduce((sum, digit) => sum * 32n + BigInt(BASE_32.indexOf(digit)), 0n);
  const secret = Buffer.from(value.toString(16).padStart(40, "0"), "hex");
  const step = Buffer.alloc(8);
  step.writeBigUInt64BE(BigInt(Math.floor(Date.now() / 30_000)));
  const mac = createHmac("sha1", secret).update(step).digest();
  const code = (mac.readUInt32BE(mac.readUInt8(19) % 16) & 0x7fffffff) % 1e6;
  return `${code}`.padStart(6, "0");
}
