import { type AccessProfile, DEFAULT_ACCESS_PROFILE, TEXT_SCALES } from "@playpath/game-core";
import type { LearnerAccess } from "@/shared/access/plan";
import { DEFAULT_SWITCHES, isSwitch, type SwitchPair } from "@/shared/access/scan/switches";
import { writeLocal } from "@/shared/browser/local-storage";

export const TOGGLES = [
  "muted",
  "voice",
  "text",
  "largeCards",
  "highContrast",
  "reducedMotion",
] as const;

/** What a learner may change. The access method and its timing are the clinician's alone. */
export type Comfort = Partial<Pick<AccessProfile, (typeof TOGGLES)[number] | "textScale">>;

/** What has been set on this device for one learner. */
export interface Adjustments {
  /** The clinician's profile that `comfort` was laid over. */
  readonly basis: string;
  readonly comfort: Comfort;
  readonly switches: SwitchPair;
}

/** A profile that was stored before a setting existed has that setting's default. */
const whole = (profile: Partial<AccessProfile>) => ({ ...DEFAULT_ACCESS_PROFILE, ...profile });

const basisOf = (profile: Partial<AccessProfile>) =>
  JSON.stringify(whole(profile), Object.keys(DEFAULT_ACCESS_PROFILE).sort());
const keyOf = (learnerId: string) => `playpath.adjustments.${learnerId}`;

/** A changed profile ends the comfort settings. Switches belong to the device, so they stay. */
export function rebase(adjustments: Adjustments, prescribed: AccessProfile): Adjustments {
  const basis = basisOf(prescribed);
  return adjustments.basis === basis ? adjustments : { ...adjustments, basis, comfort: {} };
}

export function accessOf(prescribed: AccessProfile, adjustments: Adjustments): LearnerAccess {
  const { comfort, switches } = rebase(adjustments, prescribed);
  return { profile: { ...whole(prescribed), ...comfort }, switches };
}

const isComfort = ([name, value]: [string, unknown]) =>
  name === "textScale"
    ? TEXT_SCALES.some((scale) => scale === value)
    : TOGGLES.some((toggle) => toggle === name) && typeof value === "boolean";

/** Whatever is missing or unreadable falls back to the clinician's profile and the usual keys. */
export function readAdjustments(learnerId: string): Adjustments {
  try {
    const kept = JSON.parse(localStorage.getItem(keyOf(learnerId)) ?? "{}");
    const { basis = "", comfort = {}, switches = DEFAULT_SWITCHES }: Partial<Adjustments> = kept;
    const [first, second] = switches;
    return {
      basis: basis && basisOf(JSON.parse(basis)),
      comfort: Object.fromEntries(Object.entries(comfort).filter(isComfort)),
      switches: isSwitch(first) && isSwitch(second) ? [first, second] : DEFAULT_SWITCHES,
    };
  } catch {
    return { basis: "", comfort: {}, switches: DEFAULT_SWITCHES };
  }
}

/** Says whether the device kept them. */
export const keepAdjustments = (learnerId: string, adjustments: Adjustments) =>
  writeLocal(keyOf(learnerId), JSON.stringify(adjustments));
