type Edge = "start" | "top" | "end" | "bottom";

/** The table spans this many tracks each way, which one to four zones can share equally. */
const TRACKS = 12;

const EDGES = {
  sides: ["start", "end"],
  ends: ["bottom", "top"],
  round: ["start", "end", "bottom", "top"],
} as const satisfies Record<string, readonly Edge[]>;

/** A zone's `grid-area`, in a grid with one more track beyond each edge of the table. */
export function zoneArea(arrangement: keyof typeof EDGES, seat: number, seats: number): string {
  const edges = EDGES[arrangement];
  const side = seat % edges.length;
  const sharing = Math.ceil((seats - side) / edges.length);
  const span = TRACKS / sharing;
  const along = 2 + Math.floor(seat / edges.length) * span;
  const edge = edges[side];
  const across = edge === "start" || edge === "top" ? 1 : TRACKS + 2;
  return edge === "start" || edge === "end"
    ? `${along} / ${across} / span ${span} / span 1`
    : `${across} / ${along} / span 1 / span ${span}`;
}
