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
  "signIn.profile": [ANY_STAFF],
  "signIn.unlock": [{ ...ANY_STAFF, locked: 200 }, () => ({ password: PASSWORD })],
};
