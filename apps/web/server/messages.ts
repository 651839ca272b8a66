import { getRequestConfig } from "next-intl/server";
import type example from "@/activities/example/messages.json";
import type { club } from "@/messages/en/club";
import { type messages, STAFF_LOCALE } from "@/staff/messages";

declare module "next-intl" {
  interface AppConfig {
    Messages: typeof messages & typeof example & { club: typeof club };
  }
}

export default getRequestConfig(() => STAFF_LOCALE);
