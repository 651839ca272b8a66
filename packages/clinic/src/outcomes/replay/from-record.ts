import { type Frame, isAnswer, type Screenplay, type StoredEvent } from "./frame";

interface Remainder {
  readonly stored: readonly StoredEvent[];
  /** How many of the events already have their frames. */
  readonly from: number;
  /** The last of those frames. */
  readonly after: Frame | undefined;
  /** The view before any input. Null where the content is gone, so that no screen can be drawn. */
  readonly opening: unknown;
  /** On the device's own clock. */
  readonly began: number;
}

/** Frames for stored events that cannot be played again, with each gap in them marked. */
export function framesFromRecord(
  { stillsOf, happeningsIn }: Screenplay,
  { stored, from, after, opening, began }: Remainder,
): Frame[] {
  const frames: Frame[] = [];
  for (const [index, event] of stored.entries()) {
    if (index < from) continue;
    const before = frames.at(-1) ?? after;
    const missing = event.seq - (stored[index - 1]?.seq ?? -1) - 1;
    const gap = missing > 0 ? [{ what: "gap", subject: missing }] : [];
    const told = happeningsIn(event);
    const drawn = opening === null ? [] : stillsOf(event, before?.view ?? opening, stored);
    if (drawn.length + gap.length + told.length === 0) continue;

    const stills = drawn.length > 0 ? drawn : [{ earlierMs: 0, view: before?.view ?? opening }];
    for (const [place, { earlierMs, view }] of stills.entries()) {
      frames.push({
        atMs: Math.max(before?.atMs ?? 0, Date.parse(event.deviceTime) - began - earlierMs),
        deviceAt: before?.deviceAt ?? 0,
        view,
        still: true,
        answer: isAnswer(event) ? event.seq : null,
        happenings: [...(place === 0 ? gap : []), ...(place === stills.length - 1 ? told : [])],
      });
    }
  }
  return frames;
}
