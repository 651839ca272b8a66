import { useFormatter } from "next-intl";
import { useProfile } from "./profile";

/** Writes instants by the clinic's clock. */
export function useClinicTime() {
  const format = useFormatter();
  const { timeZone } = useProfile().clinic;
  type Style = "medium" | "long";
  return {
    /** A bare date is a day already, in no time zone. */
    date: (at: string, dateStyle: Style = "medium") =>
      format.dateTime(new Date(at), { dateStyle, timeZone: at.includes("T") ? timeZone : "UTC" }),
    moment: (at: string, dateStyle: Style = "medium") =>
      format.dateTime(new Date(at), { dateStyle, timeStyle: "short", timeZone }),
  };
}
