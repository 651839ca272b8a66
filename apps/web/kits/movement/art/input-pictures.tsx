import { STEP_DIRECTIONS } from "@playpath/game-core/movement";
import { Astronaut } from "./astronaut";
import { Adult, Arrow, type ArtProps, At, Floor, HEADINGS, Picture, Tick, Webcam } from "./picture";

const KEYS = [
  { x: 120, y: 57, turn: HEADINGS.forward },
  { x: 54, y: 121, turn: HEADINGS.left },
  { x: 120, y: 121, turn: HEADINGS.back },
  { x: 186, y: 121, turn: HEADINGS.right },
];

const INPUTS = {
  camera: (
    <At x={120} y={78} scale={1.2}>
      <Webcam />
    </At>
  ),
  supporter: (
    <>
      <Floor />
      <At x={62} y={158} scale={0.95}>
        <Astronaut pose="stride" />
      </At>
      <At x={186} y={158} scale={1.05}>
        <Adult reaching="-30-80-42-94" />
      </At>
      <Tick x={134} y={44} scale={1.2} />
    </>
  ),
  mat: (
    <At x={120} y={92}>
      <path d="M60-66Q92-78 92-48T108-24" strokeWidth={4} className="stroke-space-rim" />
      <rect
        x={-72}
        y={-72}
        width={144}
        height={144}
        rx={14}
        strokeWidth={4}
        className="fill-space-tile stroke-space-rim"
      />
      {STEP_DIRECTIONS.map((direction) => (
        <At key={direction} x={0} y={0} turn={HEADINGS[direction]}>
          <rect x={-21} y={-66} width={42} height={42} rx={9} className="fill-night" />
          <Arrow x={0} y={-45} scale={0.85} />
        </At>
      ))}
      <path d="M-9-10-8-1M9-10 8-1" strokeWidth={12} className="stroke-space-suit" />
      <path d="M-7 12h.01M7 12h.01" strokeWidth={10} className="stroke-space-suit" />
    </At>
  ),
  keys: KEYS.map(({ x, y, turn }) => (
    <At key={turn} x={x} y={y}>
      <rect x={-29} y={-25} width={58} height={56} rx={10} className="fill-space-rim" />
      <rect x={-29} y={-27} width={58} height={50} rx={10} className="fill-space-suit" />
      <Arrow x={0} y={-2} turn={turn} scale={0.9} onLight />
    </At>
  )),
};

export function InputPicture({ input, className }: ArtProps & { input: keyof typeof INPUTS }) {
  return <Picture className={className}>{INPUTS[input]}</Picture>;
}
