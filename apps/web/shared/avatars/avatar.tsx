import type { AvatarName } from "@playpath/game-core";
import clsx from "clsx";
// One cached picture, so that a page carries no script for the avatars that it does not show.
import emblems from "./emblems.svg";

const TINTS = {
  sea: "bg-sea-soft text-sea",
  clay: "bg-clay-soft text-clay",
  moss: "bg-moss-soft text-moss",
  plum: "bg-plum-soft text-plum",
  ochre: "bg-ochre-soft text-ochre",
  dusk: "bg-dusk-soft text-dusk",
};

const TINT_OF: Record<AvatarName, keyof typeof TINTS> = {
  sailboat: "sea",
  mountain: "plum",
  rocket: "clay",
  leaf: "moss",
  sun: "ochre",
  moon: "dusk",
  star: "ochre",
  feather: "clay",
  anchor: "dusk",
  flower: "plum",
  turtle: "moss",
  fish: "sea",
  rabbit: "sea",
  house: "clay",
  umbrella: "moss",
  crown: "plum",
  snail: "ochre",
  guitar: "dusk",
  plane: "sea",
  heart: "clay",
  robot: "moss",
  tree: "plum",
  key: "ochre",
  rainbow: "dusk",
  panda: "sea",
  tractor: "clay",
  bell: "moss",
  snowflake: "plum",
  castle: "ochre",
  balloon: "dusk",
  squirrel: "sea",
  glasses: "clay",
  cloud: "moss",
  gift: "plum",
  helicopter: "ochre",
  paw: "dusk",
  book: "sea",
  tent: "clay",
  lightning: "moss",
  beetle: "plum",
  camera: "ochre",
  palm: "dusk",
  dice: "sea",
  scissors: "clay",
  gem: "moss",
  flame: "plum",
  scooter: "ochre",
  music: "dusk",
  puzzle: "sea",
  flag: "clay",
  clock: "moss",
  pencil: "plum",
  globe: "ochre",
  chair: "dusk",
  footprints: "sea",
  hammer: "clay",
  trophy: "moss",
  headphones: "plum",
  bath: "ochre",
  telescope: "dusk",
  letter: "sea",
  palette: "clay",
  lighthouse: "moss",
  magnet: "plum",
  bed: "ochre",
  backpack: "dusk",
  wheel: "sea",
  lamp: "clay",
  fence: "moss",
  hourglass: "plum",
  piano: "ochre",
  binoculars: "dusk",
};

interface AvatarProps {
  name: AvatarName;
  /** Diameter in CSS pixels. */
  size?: number;
  /** Without a label the avatar is decorative. */
  label?: string;
  className?: string;
}

export function Avatar({ name, size = 40, label, className }: AvatarProps) {
  return (
    <span
      {...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true })}
      className={clsx(
        "inline-grid shrink-0 place-items-center rounded-full",
        TINTS[TINT_OF[name]],
        className,
      )}
      style={{ inlineSize: size, blockSize: size }}
    >
      <svg
        aria-hidden="true"
        viewBox="0 0 24 24"
        width="56%"
        height="56%"
        stroke="currentColor"
        strokeWidth={size < 56 ? 1.75 : 1.4}
        strokeLinecap="round"
        strokeLinejoin="round"
        fill="currentColor"
        fillOpacity={0.14}
      >
        <use href={`${emblems.src}#${name}`} />
      </svg>
    </span>
  );
}
