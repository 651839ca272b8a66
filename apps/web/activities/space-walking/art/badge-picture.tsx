import { STEP_DIRECTIONS } from "@playpath/game-core/movement";
import { Helmet } from "@/kits/movement/art/astronaut";
import { Arrow, type ArtProps, At, HEADINGS } from "@/kits/movement/art/picture";
import { Sparkle } from "@/kits/movement/art/sky";

/** The outline tells the family: round for steps, hexagon for skills, shield for achievements. */
const ROUND = { d: "M0-54A54 54 0 1 1 0 54A54 54 0 1 1 0-54", rim: "stroke-starlight" };
const HEXAGON = { d: "M0-55 49-28V28L0 55-49 28V-28Z", rim: "stroke-space-aurora" };
const SHIELD = { d: "M0-55 48-43V6Q46 40 0 55Q-46 40-48 6V-43Z", rim: "stroke-space-coral" };

const bootPrint = (
  <>
    <path
      d="M-12 6Q-18-32 0-32T12 6ZM-11 13H11V20A11 11 0 0 1-11 20Z"
      className="fill-space-suit"
    />
    <path d="M-7-20H7M-8-12H8M-7-4H7" strokeWidth={3} className="stroke-space-haze" />
  </>
);

function steps(count: number, stars: number) {
  return (
    <>
      {Array.from({ length: stars }, (_, star) => (star - (stars - 1) / 2) * 17).map((x) => (
        <Sparkle key={x} x={x} y={-30 + (x * x) / 90} size={9} />
      ))}
      <text
        y={20}
        fontSize={count < 100 ? 46 : 40}
        textAnchor="middle"
        className="fill-space-suit font-bold"
      >
        {count}
      </text>
      {[-1, 1].map((side) => (
        <At key={side} x={side * 8} y={35 + side * 3.5} scale={0.24} turn={90}>
          {bootPrint}
        </At>
      ))}
    </>
  );
}

const BADGES = {
  first_step: {
    patch: ROUND,
    emblem: (
      <>
        <At x={-3} y={1} turn={14} scale={1.1}>
          {bootPrint}
        </At>
        <Sparkle x={29} y={6} size={10} />
      </>
    ),
  },
  ten_steps: { patch: ROUND, emblem: steps(10, 1) },
  twenty_five_steps: { patch: ROUND, emblem: steps(25, 2) },
  fifty_steps: { patch: ROUND, emblem: steps(50, 3) },
  hundred_steps: { patch: ROUND, emblem: steps(100, 4) },
  every_direction: {
    patch: HEXAGON,
    emblem: STEP_DIRECTIONS.map((direction) => (
      <At key={direction} x={0} y={0} turn={HEADINGS[direction]}>
        <Arrow x={0} y={-24} scale={0.82} />
      </At>
    )),
  },
  head_turner: {
    patch: HEXAGON,
    emblem: (
      <>
        <At x={0} y={-12} scale={1.1}>
          <Helmet x={1} />
        </At>
        <path
          d="M-27 17Q0 37 27 17M-25 28-28 16-16 15M25 28 28 16 16 15"
          strokeWidth={4.5}
          className="stroke-space-aurora"
        />
      </>
    ),
  },
  whole_round: {
    patch: HEXAGON,
    emblem: (
      <>
        <circle r={30} strokeWidth={8} className="stroke-space-suit" />
        <path d="M-13 1-4 11 14-10" strokeWidth={8} className="stroke-starlight" />
      </>
    ),
  },
  target_met: {
    patch: SHIELD,
    emblem: (
      <At x={0} y={-3}>
        <circle r={31} strokeWidth={6} className="stroke-space-suit" />
        <circle r={18} strokeWidth={6} className="stroke-space-coral" />
        <circle r={8} className="fill-starlight" />
      </At>
    ),
  },
  personal_best: {
    patch: SHIELD,
    emblem: (
      <>
        <path
          d="M-18-24H-30Q-30-4-14-3M18-24H30Q30-4 14-3M0 8V24M-14 27H14"
          strokeWidth={6}
          className="stroke-space-gold"
        />
        <path d="M-20-32H20V-12A20 22 0 0 1-20-12Z" className="fill-starlight" />
        <path d="M0-24 3-16 10-13 3-10 0-2-3-10-10-13-3-16Z" className="fill-night" />
      </>
    ),
  },
  level_up: {
    patch: SHIELD,
    emblem: (
      <>
        <path d="M-8 20Q-8 32 0 42Q8 32 8 20Z" className="fill-starlight" />
        <path d="M-12-4-25 12V24L0 12 25 24V12L12-4Z" className="fill-space-coral" />
        <path d="M0-43Q24-20 12 17H-12Q-24-20 0-43" className="fill-space-suit" />
        <circle cy={-14} r={7} className="fill-night" />
      </>
    ),
  },
};

/** A mission patch, with its own ground. */
export function BadgePicture({ badge, className }: ArtProps & { badge: keyof typeof BADGES }) {
  const { patch, emblem } = BADGES[badge];
  return (
    <svg
      aria-hidden="true"
      viewBox="-62 -62 124 124"
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
      className={className}
    >
      <path d={patch.d} strokeWidth={12} className="stroke-night" />
      <path d={patch.d} strokeWidth={6} className={`fill-space-haze ${patch.rim}`} />
      {emblem}
    </svg>
  );
}
