import { instantSchema } from "@playpath/game-core/schemas";

/** A smaller difference between the two clocks is taken for time in transit. */
const TOLERANCE_MS = 2 * 60 * 1000;

/**
 * When a play session began, on the server's clock. Levels are folded in start order, so a tablet
 * set to next year must not outrank all play to come.
 */
export function correctedStart(times: {
  deviceStartedAt: Date;
  sentAt: unknown;
  receivedAt: Date;
  assignedAt: Date;
}): Date {
  const sentAt = instantSchema.safeParse(times.sentAt).data;
  const offset = sentAt ? times.receivedAt.getTime() - Date.parse(sentAt) : 0;
  const start = times.deviceStartedAt.getTime() + (Math.abs(offset) > TOLERANCE_MS ? offset : 0);
  return new Date(
    Math.min(times.receivedAt.getTime(), Math.max(times.assignedAt.getTime(), start)),
  );
}
