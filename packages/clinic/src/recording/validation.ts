import type { PlaySession } from "@playpath/db";
import type { Result } from "@playpath/game-core";
import { envelopeSchema } from "@playpath/game-core/schemas";
import type { z } from "zod";
import { contractOf } from "../base/activities";
import { describeIssues } from "../base/schemas";

export type Admitted = Pick<PlaySession, "id" | "activity" | "seed">;

export type ValidEvent = z.infer<typeof envelopeSchema>;

/** Checks an uploaded event against the schema of its own kind and version. */
export function validateEvent(playSession: Admitted, raw: unknown): Result<ValidEvent, string> {
  const contract = contractOf(playSession);
  const invalid = (error: z.ZodError) =>
    ({ ok: false, problem: describeIssues(error).join("; ") }) as const;

  const envelope = envelopeSchema.safeParse(raw);
  if (!envelope.success) return invalid(envelope.error);
  const event = contract.event.safeParse(raw);
  if (!event.success) return invalid(event.error);
  for (const [index, input] of envelope.data.inputs.entries()) {
    const { error } = contract.input.safeParse(input);
    if (error) return { ok: false, problem: `Input ${index}: ${invalid(error).problem}` };
  }

  const belongs =
    envelope.data.playSessionId === playSession.id && contract.belongsTo(event.data, playSession);
  return belongs
    ? { ok: true, value: envelope.data }
    : { ok: false, problem: "The event names another play session" };
}
