import { useFormatter } from "next-intl";
import { useProfile } from "./profile";

/** Writes an instant as its day at the clinic. A bare date is a day already, in no time zone. */
export function useClinicDate() {
  const format = useFormatter();
  const { timeZone } = useProfile().clinic;
  return (when: string) =>
    format.dateTime(new Date(when), {
      dateStyle: "medium",
      timeZone: when.includes("T") ? timeZone : "UTC",
    });
}
