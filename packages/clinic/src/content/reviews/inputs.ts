import { RELEASE_KINDS } from "@playpath/game-core";
import { TEMPLATE_NAMES } from "@playpath/game-core/language";
import {
  ACTIVITIES,
  ACTIVITY_KEYS,
  languageSchema,
  releaseRefSchema,
  textSchema as text,
} from "@playpath/game-core/schemas";
import { z } from "zod";
import { DISCIPLINES, REVIEW_VERDICTS, SUBJECT_KINDS } from "../disciplines";
import { checklistFor } from "./checklists";

const MAX_ITEMS = 500;

const named = z.object({ kind: z.enum(SUBJECT_KINDS), key: releaseRefSchema.shape.key });
const discipline = z.enum(DISCIPLINES);

export const subjectInput = named.extend({
  version: z.string().regex(/^([0-9a-f]{64}|\d{1,6})$/, "must be a checksum or a rules version"),
});

export const decisionInput = z
  .object({
    subject: subjectInput,
    discipline,
    verdict: z.enum(REVIEW_VERDICTS),
    /** The keys of the checklist's points that hold. */
    checked: z.array(z.string().max(40)).max(20),
    comment: text(4000),
  })
  .superRefine(({ subject, discipline, verdict, checked, comment }, context) => {
    const fault = (field: string, message: string) =>
      context.addIssue({ code: "custom", path: [field], message });
    const checklist = checklistFor(subject.kind, discipline);
    if (checklist.length === 0) fault("discipline", `This needs no ${discipline} sign-off`);
    if (verdict === "approved" && checklist.some(({ key }) => !checked.includes(key))) {
      fault("checked", "To approve, tick every point of the checklist");
    }
    if (comment !== "") return;
    if (verdict === "changes_requested") fault("comment", "Say what needs to change");
    else if (discipline === "play_test") fault("comment", "Say what the play test showed");
  });
export type DecisionInput = z.infer<typeof decisionInput>;

export const signInput = z.object({ decisions: z.array(decisionInput).min(1).max(MAX_ITEMS) });

export const ownerInput = z.object({
  discipline,
  subjects: z.array(named).min(1).max(MAX_ITEMS),
  /** Null leaves them without an owner. */
  staffId: z.uuid().lowercase().nullable(),
});
export type OwnerInput = z.infer<typeof ownerInput>;

/** A concept game's template, or another activity's key. */
export const TRYOUT_GAMES = [
  ...TEMPLATE_NAMES,
  ...ACTIVITY_KEYS.filter((key) => !ACTIVITIES[key].reviewedAsContent),
] as const;
export type TryoutGame = (typeof TRYOUT_GAMES)[number];

export const tryoutInput = z.object({
  subject: subjectInput,
  game: z.enum(TRYOUT_GAMES),
  language: languageSchema,
});
export type TryoutInput = z.infer<typeof tryoutInput>;

export const lineageInput = named.extend({ kind: z.enum(RELEASE_KINDS) });
export type LineageInput = z.infer<typeof lineageInput>;

export const releaseInput = lineageInput.extend({ checksum: releaseRefSchema.shape.checksum });

export const releaseChangeInput = releaseInput.extend({
  /** A rollback withdraws every release that is newer than this one. */
  action: z.enum(["withdraw", "roll_back", "reinstate"]),
});
export type ReleaseChange = z.infer<typeof releaseChangeInput>;

export const withdrawalInput = releaseInput.extend({
  reason: text(500).min(1, "Give a reason"),
});
export type WithdrawalInput = z.infer<typeof withdrawalInput>;

export const reinstateInput = lineageInput.extend({
  checksums: z.array(releaseRefSchema.shape.checksum).min(1).max(MAX_ITEMS),
});
export type ReinstateInput = z.infer<typeof reinstateInput>;
