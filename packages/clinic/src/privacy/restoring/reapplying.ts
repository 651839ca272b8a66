import type { Transaction } from "@playpath/db";
import { z } from "zod";
import type { AuditRecord } from "../../auth/audit";

/** The audit log's name for whoever does what a restore does. */
export const RESTORE = "restore";

/** A time in a state, as PostgreSQL writes it in JSON. */
export const timeSchema = z.string().pipe(z.coerce.date());

/** One removal, on its way into a restored database. */
export interface Reapplying {
  readonly tx: Transaction;
  readonly clinicId: string;
  readonly item: string;
  readonly state: unknown;
  /** When it first happened. */
  readonly at: Date;
  readonly now: Date;
  /** Audits a change, and counts it. A removal that changes nothing logs nothing. */
  log(record: AuditRecord): Promise<void>;
  /** Tells the operator of something that needs a person. */
  flag(need: "clinician" | "concern", learnerId: string): void;
}

/** For each kind of removal, how to bring the restored rows to its state. */
export type Rules<Subject> = Record<string, (removal: Reapplying, of: Subject) => Promise<void>>;
