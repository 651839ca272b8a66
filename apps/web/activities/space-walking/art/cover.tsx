import { Astronaut } from "@/kits/movement/art/astronaut";
import { type ArtProps, At } from "@/kits/movement/art/picture";
import { Planet, Sparkle, Stars } from "@/kits/movement/art/sky";

const WAITING = [
  "M141 92h38l3 15h-44z",
  "M83 118h44l-6 19h-52z",
  "M137 118h46l4 19h-54z",
  "M131 149h58l5 22h-68z",
];
const LIT = "M195 115h44l14 20h-52z";

function Slab({ d, side, rim, face }: Record<"d" | "side" | "rim" | "face", string>) {
  return (
    <>
      <path d={d} transform="translate(0 3.5)" strokeWidth={6} className={side} />
      <path d={d} strokeWidth={6} className={rim} />
      <path d={d} strokeWidth={4} className={face} />
    </>
  );
}

/** Fills any box from 16:9 to 4:3: only sky is cropped. */
export function SpaceWalkingCover({ className }: ArtProps) {
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 320 180"
      preserveAspectRatio="xMidYMid slice"
      strokeLinejoin="round"
      className={className}
    >
      <rect width={320} height={180} className="fill-night" />
      <circle cx={160} cy={120} r={128} className="fill-space-haze/35" />
      <circle cx={160} cy={120} r={88} className="fill-space-haze/45" />
      <Stars width={320} height={180} count={60} size={0.9} />
      <At x={82} y={44} scale={0.42}>
        <Planet />
      </At>
      <g transform="translate(0 -5)">
        {WAITING.map((d) => (
          <Slab
            key={d}
            d={d}
            side="stroke-space-deep"
            rim="stroke-space-rim"
            face="fill-space-tile stroke-space-tile"
          />
        ))}
        <Slab
          d={LIT}
          side="stroke-space-gold"
          rim="stroke-card"
          face="fill-starlight stroke-starlight"
        />
        <path d="M207 122h15l-2-5 21 8-15 8-2-5h-15z" className="fill-night" />
        <At x={162} y={131} scale={1.02} turn={4}>
          <Astronaut pose="stride" />
        </At>
      </g>
      <Sparkle x={232} y={80} size={11} />
      <Sparkle x={252} y={54} size={7} />
      <Sparkle x={224} y={40} size={4.5} />
    </svg>
  );
}
