import { guaranteed } from "@playpath/game-core";
import { useFormatter } from "next-intl";
import { createContext, use } from "react";
import type { Outputs } from "@/shared/api/trpc";

export type Profile = Outputs["signIn"]["profile"];

export const ProfileContext = createContext<Profile | undefined>(undefined);

/** Who is signed in, and their clinic. */
export const useProfile = () => guaranteed(use(ProfileContext), "the staff shell's profile");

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
