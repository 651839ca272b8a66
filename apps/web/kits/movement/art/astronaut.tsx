import { type ReactNode, useId } from "react";

/** A figure stands on the origin and is this tall. */
export const FIGURE_HEIGHT = 100;

/** The elbow or knee, then the hand or foot. */
const limb = (jointX: number, jointY: number, x: number, y: number) => ({ jointX, jointY, x, y });

const STRAIGHT_LEGS = [limb(-9, -18, -9, -5), limb(9, -18, 9, -5)];

/** Limbs on the picture's left come first. */
const POSES = {
  stand: { arms: [limb(-23, -43, -25, -33), limb(23, -43, 25, -33)], legs: STRAIGHT_LEGS },
  wave: { arms: [limb(-23, -43, -25, -33), limb(30, -58, 35, -72)], legs: STRAIGHT_LEGS },
  stride: {
    arms: [limb(-29, -48, -35, -39), limb(30, -55, 38, -63)],
    legs: [limb(-10, -18, -14, -5), limb(20, -24, 26, -10)],
  },
  sit: {
    arms: [limb(-26, -43, -23, -33), limb(26, -43, 23, -33)],
    legs: [limb(-20, -22, -16, 1), limb(20, -22, 16, 1)],
  },
};

type Pose = keyof typeof POSES;

const lines = (limbs: typeof STRAIGHT_LEGS, fromX: number, fromY: number) =>
  limbs
    .map(
      ({ jointX, jointY, x, y }, side) =>
        `M${side ? fromX : -fromX},${fromY} ${jointX},${jointY} ${x},${y}`,
    )
    .join("");

function Body({ pose, children }: { pose: Pose; children: ReactNode }) {
  const arms = lines(POSES[pose].arms, 15, -53);
  const legs = lines(POSES[pose].legs, 8, -30);
  return (
    <g
      strokeWidth={1.6}
      strokeLinecap="round"
      strokeLinejoin="round"
      className="fill-none stroke-night"
    >
      <path d={arms} strokeWidth={13.5} />
      <path d={arms} strokeWidth={10.5} className="stroke-space-suit" />
      <path d={legs} strokeWidth={16} />
      <path d={legs} strokeWidth={13} className="stroke-space-suit" />
      <g className="fill-space-shade">
        {POSES[pose].arms.map(({ x, y }) => (
          <circle key={x} cx={x} cy={y} r={6.4} />
        ))}
        {POSES[pose].legs.map(({ x, y }) => (
          <rect key={x} x={x - 8.5} y={y - 4} width={17} height={12} rx={5} />
        ))}
      </g>
      <rect x={-17} y={-62} width={34} height={38} rx={11} className="fill-space-suit" />
      {children}
    </g>
  );
}

function Shell() {
  return (
    <g strokeWidth={1.6} className="stroke-night">
      <rect x={-24.5} y={-6} width={49} height={14} rx={4} className="fill-space-shade" />
      <circle r={21} className="fill-space-suit" />
    </g>
  );
}

/** Centred on the origin, with radius 21. `x` and `y` turn the face, from -1 to 1, as in a mirror. */
export function Helmet({ x = 0, y = 0 }: { x?: number; y?: number }) {
  return (
    <>
      <Shell />
      <g
        transform={`translate(${x * 7} ${y * 6.5 + 0.5}) scale(${1 - Math.abs(x) * 0.2} ${1 - Math.abs(y) * 0.16})`}
      >
        <rect x={-16} y={-12.5} width={32} height={25} rx={12.5} className="fill-night" />
        <g
          transform={`translate(${x * 5} ${y * 3.5})`}
          strokeLinecap="round"
          className="fill-none stroke-starlight"
        >
          <path d="M-5.5-4v2M5.5-4v2" strokeWidth={3.4} />
          <path d="M-4 4Q0 7 4 4" strokeWidth={1.8} />
        </g>
      </g>
    </>
  );
}

export function Astronaut({ pose = "stand" }: { pose?: Pose }) {
  return (
    <Body pose={pose}>
      <rect x={-9} y={-50} width={18} height={13} rx={3.5} className="fill-space-coral" />
      <path d="M-4.5-45.5h9M-4.5-41.5h4" strokeWidth={2} />
      <g transform="translate(0 -79)">
        <Helmet />
      </g>
    </Body>
  );
}

/** The head turns by the inherited CSS variables `--yaw` and `--pitch`, each from -1 to 1. */
export function AstronautFromBehind({ pose = "stand" }: { pose?: Pose }) {
  const helmet = useId();
  return (
    <Body pose={pose}>
      <rect x={-13} y={-56} width={26} height={26} rx={6} className="fill-space-coral" />
      <path d="M-5-49v12M5-49v12" strokeWidth={7} className="stroke-space-suit" />
      <path d="M-12-43H12" strokeWidth={3} />
      <g transform="translate(0 -79)" className="stroke-none">
        <Shell />
        <clipPath id={helmet}>
          <circle r={20.4} />
        </clipPath>
        <g clipPath={`url(#${helmet})`}>
          <g style={{ translate: "calc(var(--yaw, 0) * -16px) calc(var(--pitch, 0) * 14px)" }}>
            <rect x={-3} y={-22} width={6} height={36} rx={3} className="fill-space-coral" />
            <g className="fill-space-haze">
              <rect x={21} y={-13} width={30} height={24} rx={11} />
              <rect x={-51} y={-13} width={30} height={24} rx={11} />
              <rect x={-16} y={-45} width={32} height={24} rx={11} />
            </g>
          </g>
        </g>
      </g>
    </Body>
  );
}
