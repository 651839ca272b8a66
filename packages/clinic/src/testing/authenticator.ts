import { TOTP } from "otpauth";

/** What an authenticator app with this key shows at a given time. */
export const appCode = (key: string, timestamp: number) =>
  new TOTP({ secret: key }).generate({ timestamp });
