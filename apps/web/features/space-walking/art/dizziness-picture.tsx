import { type ArtProps, At, Picture } from "./picture";

const SPIRAL = "m0 0a2 2 0 0 1 4 0a4 4 0 0 1-8 0a6 6 0 0 1 12 0";

/** Each rating tilts further, has more swirls and fills more of the gauge, so none rests on colour. */
const FACES = [
  { eyes: "M-12-7v4M12-7v4", mouth: "M-13 11Q0 23 13 11", tint: "fill-space-aurora" },
  { eyes: "M-12-7v4M12-7v4", mouth: "M-10 15Q0 18 10 14", tint: "fill-space-suit" },
  {
    eyes: "M-12-4v3M12-4v3M-18-11l9-4M18-11l-9-4",
    mouth: "M-10 16H10",
    tint: "fill-starlight",
  },
  {
    eyes: "M-18-3q6 4 12 0M6-3q6 4 12 0M-19-11l10-5M19-11l-10-5",
    mouth: "M-12 18q4-6 8-2t8 0 8 2",
    tint: "fill-space-gold",
  },
  {
    eyes: `M-15-5${SPIRAL}M11-5${SPIRAL}`,
    mouth: "M-12 20Q0 5 12 20Q0 16-12 20",
    tint: "fill-space-coral",
  },
] as const;

const SWIRLS = [
  "M-24-42Q0-52 24-42",
  "M-43-20Q-52 0-43 20M43-20Q52 0 43 20",
  "M-26-51Q0-63 26-51",
  "M-52-22Q-61 0-52 22M52-22Q61 0 52 22",
];

/** From 0, fine, to 4, very dizzy. */
export function DizzinessPicture({ rating, className }: ArtProps & { rating: number }) {
  const face = FACES[rating];
  if (!face) throw new RangeError(`A dizziness rating is 0, 1, 2, 3 or 4, not ${rating}.`);
  return (
    <Picture width={132} height={156} className={className}>
      <At x={66} y={68} turn={rating * 5}>
        <circle r={37} className={face.tint} />
        <path
          d={face.eyes}
          strokeWidth={[5.5, 5.5, 4.2, 3.6, 2.4][rating]}
          className="stroke-night"
        />
        <path d={face.mouth} strokeWidth={4} className="stroke-night" />
        <path
          d={SWIRLS.slice(0, rating).join("")}
          strokeWidth={3.5}
          className="stroke-space-shade"
        />
      </At>
      {[1, 2, 3, 4].map((mark) => (
        <circle
          key={mark}
          cx={11 + mark * 22}
          cy={135}
          r={7}
          strokeWidth={2}
          className={mark <= rating ? "fill-space-suit stroke-space-suit" : "stroke-space-rim"}
        />
      ))}
    </Picture>
  );
}
