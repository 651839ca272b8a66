import { guaranteed } from "@playpath/game-core";
import { createContext, use } from "react";
import type { Outputs } from "@/shared/api/trpc";

export type Profile = Outputs["signIn"]["profile"];

export const ProfileContext = createContext<Profile | undefined>(undefined);

/** Who is signed in, and their clinic. */
export const useProfile = () => guaranteed(use(ProfileContext), "the staff shell's profile");
