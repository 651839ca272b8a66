import { activityMessages } from "@/activities/messages";
import languageMessages from "@/kits/language/messages.json";
import { staffMessages } from "@/messages/en";

/** The staff pages' own words, and those of the game templates and every activity. */
export const messages = { ...staffMessages, ...languageMessages, ...activityMessages };

// The server's own zone means nothing to a clinic: format a date with the learner's or the clinic's.
export const STAFF_LOCALE = { locale: "en-GB", messages, timeZone: "UTC" };
