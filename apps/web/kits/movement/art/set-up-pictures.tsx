import { STEP_DIRECTIONS } from "@playpath/game-core/movement";
import { Astronaut, AstronautFromBehind } from "./astronaut";
import {
  Adult,
  Arrow,
  type ArtProps,
  At,
  Cross,
  Floor,
  HEADINGS,
  Laptop,
  Picture,
  Tick,
  Webcam,
} from "./picture";

const player = (x: number, y: number, scale: number, pose?: "wave" | "sit" | "stride") => (
  <At x={x} y={y} scale={scale}>
    <Astronaut pose={pose} />
  </At>
);

/** The corners of what the camera sees. */
function viewfinder(middle: number, width: number) {
  const [left, right] = [middle - width / 2, middle + width / 2];
  const corners = `M${left} 42V20h22M${right} 42V20h-22M${left} 138V160h22M${right} 138V160h-22`;
  return <path d={corners} strokeWidth={5} className="stroke-space-rim" />;
}

const SCENES = {
  clear_space: (
    <>
      <ellipse
        cx={120}
        cy={142}
        rx={68}
        ry={22}
        strokeWidth={3.5}
        strokeDasharray="7 9"
        className="fill-space-tile stroke-space-aurora"
      />
      {player(120, 146, 1.1)}
      <path d="M18 76v56M18 108h26v24" strokeWidth={6} className="stroke-space-coral" />
      <circle cx={212} cy={117} r={16} className="fill-space-coral" />
      <path
        d="M199 109Q214 112 217 131M211 102Q212 112 227 116"
        strokeWidth={2.5}
        className="stroke-night"
      />
      <Arrow x={34} y={56} turn={270} scale={0.8} />
      <Arrow x={210} y={78} turn={90} scale={0.8} />
    </>
  ),
  adult_near: (
    <>
      <Floor />
      <Adult x={156} y={158} scale={1.05} reaching="-28-72-44-58" />
      {player(82, 158, 1.02)}
    </>
  ),
  camera: (
    <Laptop x={120} y={160} scale={1.22}>
      {player(0, 0, 0.68, "wave")}
    </Laptop>
  ),
  too_dark: (
    <>
      <rect x={3} y={3} width={234} height={174} rx={15} className="fill-space-deep" />
      <Floor />
      {/* A lamp that is off. */}
      <At x={60} y={158}>
        <path d="M0-96V-2M-16-2H16" strokeWidth={5} className="stroke-space-rim" />
        <path
          d="M-13-124H13L23-94H-23Z"
          strokeWidth={5}
          className="fill-space-haze stroke-space-rim"
        />
      </At>
      <g opacity={0.3}>{player(150, 158, 1.15)}</g>
      <Cross x={206} y={34} />
    </>
  ),
  come_closer: distance(true),
  move_back: distance(false),
  move_to_middle: (
    <>
      {viewfinder(120, 196)}
      {player(120, 148, 1.15)}
      <Arrow x={54} y={90} turn={90} scale={1.3} />
      <Arrow x={186} y={90} turn={270} scale={1.3} />
    </>
  ),
  stand_still: (
    <>
      <ellipse
        cx={120}
        cy={150}
        rx={56}
        ry={16}
        strokeWidth={4}
        className="fill-space-tile stroke-starlight"
      />
      {player(120, 154, 1.3)}
      <circle cx={196} cy={46} r={24} className="fill-starlight" />
      <path d="M188 37v18M204 37v18" strokeWidth={7} className="stroke-night" />
    </>
  ),
  out_of_picture: (
    <>
      {viewfinder(84, 128)}
      <path
        d="M66 138V104Q66 92 76 88A20 20 0 1 1 92 88Q102 92 102 104V138Z"
        strokeWidth={3.5}
        strokeDasharray="5 8"
        className="stroke-space-shade"
      />
      {player(198, 148, 1)}
      <Cross x={198} y={24} scale={0.85} />
    </>
  ),
  camera_blocked: (
    <>
      <Webcam x={120} y={80} scale={1.2} />
      <path d="M64 140 176 28" strokeWidth={22} className="stroke-space-haze" />
      <path d="M64 140 176 28" strokeWidth={12} className="stroke-space-coral" />
    </>
  ),
  sit_and_rest: (
    <>
      <Floor />
      <rect x={54} y={62} width={84} height={66} rx={16} className="fill-space-tile" />
      <path d="M58 134v22M134 134v22" strokeWidth={7} className="stroke-space-rim" />
      <rect x={46} y={116} width={100} height={20} rx={9} className="fill-space-rim" />
      {player(96, 150, 1.15, "sit")}
      <path d="M170 122h44M192 122v34" strokeWidth={6} className="stroke-space-rim" />
      <path d="M181 96h22l-2 20h-18z" className="fill-space-aurora" />
      <path d="M178 82h28l-4 35h-20z" strokeWidth={3} className="stroke-space-suit" />
    </>
  ),
};

/** Seen from behind, as on the stage: a sideways arrow would send the player sideways. */
function distance(closer: boolean) {
  return (
    <>
      <path
        d="M76 66H164L222 168H18Z"
        strokeWidth={6}
        className="fill-space-tile stroke-space-tile"
      />
      <Laptop x={120} y={66} scale={0.5} />
      <At x={86} y={closer ? 164 : 142} scale={closer ? 0.92 : 0.8}>
        <AstronautFromBehind />
      </At>
      <Arrow x={152} y={closer ? 112 : 128} turn={closer ? 0 : 180} scale={1.9} />
    </>
  );
}

export type SetUpScene = keyof typeof SCENES;

export function SetUpPicture({ scene, className }: ArtProps & { scene: SetUpScene }) {
  return <Picture className={className}>{SCENES[scene]}</Picture>;
}

const KEYS = [
  { x: 120, y: 57, turn: HEADINGS.forward },
  { x: 54, y: 121, turn: HEADINGS.left },
  { x: 120, y: 121, turn: HEADINGS.back },
  { x: 186, y: 121, turn: HEADINGS.right },
];

const INPUTS = {
  camera: <Webcam x={120} y={78} scale={1.2} />,
  supporter: (
    <>
      <Floor />
      {player(62, 158, 0.95, "stride")}
      <Adult x={186} y={158} scale={1.05} reaching="-30-80-42-94" />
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
