import { messages } from "./en";

// The server's own zone means nothing to a clinic: format a date with the learner's or the clinic's.
export const STAFF_LOCALE = { locale: "en-GB", messages, timeZone: "UTC" };
