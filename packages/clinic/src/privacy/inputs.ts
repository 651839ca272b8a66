import { nameSchema, textSchema as text } from "@playpath/game-core/schemas";
import { z } from "zod";
import { seen } from "../base/schemas";
import { CONSENT_PURPOSES } from "../learners/inputs";

const learnerId = z.uuid();
const day = z.iso
  .date("Enter a date")
  .refine((date) => date >= "1900" && date < "3000", "Enter a date with a four-digit year");

export const RELATIONSHIPS = ["self", "parent", "guardian", "representative"] as const;
export type Relationship = (typeof RELATIONSHIPS)[number];

export const consentInput = z
  .object({
    learnerId,
    purposes: z.array(z.enum(CONSENT_PURPOSES)).min(1, "Choose what was agreed to").max(3),
    givenBy: nameSchema(200).min(1, "Enter the name of whoever gave it"),
    relationship: z.enum(RELATIONSHIPS, "Choose who they are"),
    givenOn: day,
    note: text(1000),
  })
  .refine(({ purposes, note }) => note !== "" || !purposes.includes("other"), {
    path: ["note"],
    message: "Say what else was agreed to",
  });
export type ConsentInput = z.infer<typeof consentInput>;

export const consentWithdrawalInput = z.object({ learnerId, consentId: z.uuid() });

/** `confirmation` is the learner's name, or for an admin who cannot see it, `ERASURE_WORD`. */
export const erasureInput = z.object({ learnerId, confirmation: text(300) });
export type ErasureInput = z.infer<typeof erasureInput>;
export const ERASURE_WORD = "erase";

/** Keyboards and word processors swap these for one another unasked. Accents and letters still count. */
const plain = (words: string) =>
  words
    // NFKC would turn an acute accent, typed as an apostrophe, into a space and a mark.
    .replace(/´/g, "'")
    .normalize("NFKC")
    .replace(/[\p{Quotation_Mark}`ʹʺʻʼʽʾʿˈ′‵׳״ꞌꞋ]+/gu, "'")
    .replace(/\p{Dash}+/gu, "-")
    .replace(/[\s\p{Default_Ignorable_Code_Point}ـ]/gu, "")
    .toUpperCase()
    .normalize("NFC");
export const confirms = (typed: string, expected: string) => plain(typed) === plain(expected);

export const MAX_RETENTION_MONTHS = 360;
const months = z
  .int()
  .min(1, "Keep records for at least a month")
  .max(MAX_RETENTION_MONTHS, `Use at most ${MAX_RETENTION_MONTHS} months`);
export const retentionPreviewInput = z.object({ months });
/** `erasing` is how many learners the admin was told that this would erase at once. */
export const retentionInput = z.object({
  months: months.nullable(),
  erasing: z.int().min(0),
  from: seen("from", months.nullable()),
});
export type RetentionInput = z.infer<typeof retentionInput>;

/** Stands in the audit log for the id of any learner who has been erased. */
export const ERASED_LEARNER = "00000000-0000-0000-0000-000000000000";

/** An action that shows a record and changes nothing, by how its code ends. */
export const VIEW_ENDINGS = ["read", "watched", "fetched", "replayed", "previewed"] as const;
export const isView = (action: string) => VIEW_ENDINGS.some((ending) => action.endsWith(ending));

/** Enough of an id to tell one learner from another on a page. */
export const shortId = (id: string) => id.slice(0, 8);
const SHORT_OR_WHOLE_ID = /^[\da-f]{8}((-[\da-f]{4}){3}-[\da-f]{12})?$/i;

export const auditFilterInput = z
  .object({
    /** `people` is all but learners' devices, whose uploads outnumber everything else. */
    who: z.union([z.enum(["people", "devices", "everyone"]), z.uuid()]).default("people"),
    /** A kind of action, or one action's code. */
    what: z
      .string()
      .regex(/^(all|changes|views|[\w.]{1,60}\.[\w.]{1,60})$/, "Choose an action")
      .default("all"),
    learnerId: z
      .string()
      .regex(SHORT_OR_WHOLE_ID, "Enter a learner's id, as the log shows it")
      .optional(),
    /** Days in the clinic's time zone, both included. */
    from: day.optional(),
    to: day.optional(),
  })
  .refine(({ from, to }) => !from || !to || from <= to, {
    path: ["to"],
    message: "The last day is before the first",
  });
export type AuditFilter = z.infer<typeof auditFilterInput>;

const auditCursor = z.object({ at: z.iso.datetime(), id: z.string().regex(/^\d{1,18}$/) });
export type AuditCursor = z.infer<typeof auditCursor>;
export const auditPageInput = z.object({ filter: auditFilterInput, cursor: auditCursor.nullish() });

const MOST_CREDENTIALS = 200;
export const credentialsInput = z.object({ credentials: z.array(text(200)).max(MOST_CREDENTIALS) });
