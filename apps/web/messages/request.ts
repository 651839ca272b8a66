import { getRequestConfig } from "next-intl/server";
import { messages } from "./en";
import type { club } from "./en/club";

declare module "next-intl" {
  interface AppConfig {
    Messages: typeof messages & { club: typeof club };
  }
}

// The server's own zone means nothing to a clinic: format a date with the learner's or the clinic's.
export default getRequestConfig(() => ({ locale: "en-GB", messages, timeZone: "UTC" }));
