import { getRequestConfig } from "next-intl/server";
import type { messages } from "./en";
import type { club } from "./en/club";
import { STAFF_LOCALE } from "./staff-locale";

declare module "next-intl" {
  interface AppConfig {
    Messages: typeof messages & { club: typeof club };
  }
}

export default getRequestConfig(() => STAFF_LOCALE);
