/** How long a run of presses lasts after one that has no rhythm to go by. */
const RUN_MS = 1_500;
/** Presses further apart than this are no rhythm. */
const SLOWEST_BEAT_MS = 3_000;
/** About the size of a control. */
const SAME_PLACE_PX = 96;

interface Press {
  readonly at: number;
  /** Null for a gamepad or a mat. */
  readonly point: { readonly x: number; readonly y: number } | null;
}

const samePlace = ({ point: a }: Press, { point: b }: Press) =>
  a && b ? Math.hypot(a.x - b.x, a.y - b.y) <= SAME_PLACE_PX : a === b;

/** Follows someone who may be pressing without looking. Their run ends once a beat is well overdue. */
export function createPressRun() {
  let recent: Press[] = [];
  let endsAt = Number.NEGATIVE_INFINITY;
  return {
    endsAt: () => endsAt,
    note(press: Press): void {
      recent = recent.filter(({ at }) => press.at - at <= SLOWEST_BEAT_MS);
      const beatMs = press.at - (recent.findLast((one) => samePlace(one, press)) ?? press).at;
      endsAt = Math.max(endsAt, press.at + Math.max(RUN_MS, 1.5 * beatMs));
      recent.push(press);
    },
  };
}
