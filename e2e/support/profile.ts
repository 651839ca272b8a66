import { readFileSync } from "node:fs";
import { type AccessProfile, DEFAULT_ACCESS_PROFILE } from "@playpath/game-core";
import type { Clinic } from "./api";

export const setProfile = (clinic: Clinic, learnerId: string, changes: Partial<AccessProfile>) =>
  clinic.api.learners.setAccessProfile.mutate({
    learnerId,
    accessProfile: { ...DEFAULT_ACCESS_PROFILE, ...changes },
  });

/** The learner's strings in a language. */
export const wordsIn = (language: string): Record<string, string> =>
  JSON.parse(readFileSync(`content/locales/${language}/strings.json`, "utf8"));
