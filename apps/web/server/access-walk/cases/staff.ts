import { PASSWORD } from "@playpath/clinic/testing";
import { ANY_STAFF, everyone } from "../callers";

const SETUP = {
  clinicName: "C",
  timeZone: "UTC",
  name: "N",
  email: "n@example.org",
  password: PASSWORD,
};

export const cases = {
  "setup.create": [everyone(409), () => SETUP],
  "setup.status": [everyone(200)],
  "signIn.forgotPassword": [everyone(409), ({ here }) => ({ email: here.email })],
  "signIn.giveCode": [{ ...ANY_STAFF, locked: 403 }, () => ({ code: "000000" })],
  "signIn.idleTime": [ANY_STAFF],
  "signIn.readLink": [everyone(404), () => ({ token: "unknown" })],
  "signIn.redeemLink": [everyone(404), () => ({ token: "unknown", password: PASSWORD })],
  "signIn.stay": [ANY_STAFF],
  "signIn.profile": [ANY_STAFF],
  "signIn.unlock": [{ ...ANY_STAFF, locked: 200 }, () => ({ password: PASSWORD })],
};
