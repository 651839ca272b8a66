import type { AvatarName } from "@playpath/game-core";
import clsx from "clsx";
import {
  AlarmClock,
  Anchor,
  Armchair,
  Backpack,
  Balloon,
  Bath,
  Bed,
  Bell,
  Binoculars,
  BookOpen,
  Bot,
  Bug,
  Camera,
  Castle,
  Cloud,
  Crown,
  Dice5,
  Earth,
  Feather,
  Fence,
  FerrisWheel,
  Fish,
  Flag,
  Flame,
  Flower2,
  Footprints,
  Gem,
  Gift,
  Glasses,
  Guitar,
  Hammer,
  Headphones,
  Heart,
  Helicopter,
  Hourglass,
  House,
  KeyRound,
  Lamp,
  Leaf,
  Lighthouse,
  type LucideIcon,
  Magnet,
  Mail,
  Moon,
  MountainSnow,
  Music,
  Palette,
  Panda,
  PawPrint,
  Pencil,
  Piano,
  Plane,
  Puzzle,
  Rabbit,
  Rainbow,
  Rocket,
  Sailboat,
  Scissors,
  Scooter,
  Snail,
  Snowflake,
  Squirrel,
  Star,
  Sun,
  Telescope,
  Tent,
  Tractor,
  TreePalm,
  TreePine,
  Trophy,
  Turtle,
  Umbrella,
  Zap,
} from "lucide-react";

const TINTS = {
  sea: "bg-sea-soft text-sea",
  clay: "bg-clay-soft text-clay",
  moss: "bg-moss-soft text-moss",
  plum: "bg-plum-soft text-plum",
  ochre: "bg-ochre-soft text-ochre",
  dusk: "bg-dusk-soft text-dusk",
};

const EMBLEMS: Record<AvatarName, { Icon: LucideIcon; tint: keyof typeof TINTS }> = {
  sailboat: { Icon: Sailboat, tint: "sea" },
  mountain: { Icon: MountainSnow, tint: "plum" },
  rocket: { Icon: Rocket, tint: "clay" },
  leaf: { Icon: Leaf, tint: "moss" },
  sun: { Icon: Sun, tint: "ochre" },
  moon: { Icon: Moon, tint: "dusk" },
  star: { Icon: Star, tint: "ochre" },
  feather: { Icon: Feather, tint: "clay" },
  anchor: { Icon: Anchor, tint: "dusk" },
  flower: { Icon: Flower2, tint: "plum" },
  turtle: { Icon: Turtle, tint: "moss" },
  fish: { Icon: Fish, tint: "sea" },
  rabbit: { Icon: Rabbit, tint: "sea" },
  house: { Icon: House, tint: "clay" },
  umbrella: { Icon: Umbrella, tint: "moss" },
  crown: { Icon: Crown, tint: "plum" },
  snail: { Icon: Snail, tint: "ochre" },
  guitar: { Icon: Guitar, tint: "dusk" },
  plane: { Icon: Plane, tint: "sea" },
  heart: { Icon: Heart, tint: "clay" },
  robot: { Icon: Bot, tint: "moss" },
  tree: { Icon: TreePine, tint: "plum" },
  key: { Icon: KeyRound, tint: "ochre" },
  rainbow: { Icon: Rainbow, tint: "dusk" },
  panda: { Icon: Panda, tint: "sea" },
  tractor: { Icon: Tractor, tint: "clay" },
  bell: { Icon: Bell, tint: "moss" },
  snowflake: { Icon: Snowflake, tint: "plum" },
  castle: { Icon: Castle, tint: "ochre" },
  balloon: { Icon: Balloon, tint: "dusk" },
  squirrel: { Icon: Squirrel, tint: "sea" },
  glasses: { Icon: Glasses, tint: "clay" },
  cloud: { Icon: Cloud, tint: "moss" },
  gift: { Icon: Gift, tint: "plum" },
  helicopter: { Icon: Helicopter, tint: "ochre" },
  paw: { Icon: PawPrint, tint: "dusk" },
  book: { Icon: BookOpen, tint: "sea" },
  tent: { Icon: Tent, tint: "clay" },
  lightning: { Icon: Zap, tint: "moss" },
  beetle: { Icon: Bug, tint: "plum" },
  camera: { Icon: Camera, tint: "ochre" },
  palm: { Icon: TreePalm, tint: "dusk" },
  dice: { Icon: Dice5, tint: "sea" },
  scissors: { Icon: Scissors, tint: "clay" },
  gem: { Icon: Gem, tint: "moss" },
  flame: { Icon: Flame, tint: "plum" },
  scooter: { Icon: Scooter, tint: "ochre" },
  music: { Icon: Music, tint: "dusk" },
  puzzle: { Icon: Puzzle, tint: "sea" },
  flag: { Icon: Flag, tint: "clay" },
  clock: { Icon: AlarmClock, tint: "moss" },
  pencil: { Icon: Pencil, tint: "plum" },
  globe: { Icon: Earth, tint: "ochre" },
  chair: { Icon: Armchair, tint: "dusk" },
  footprints: { Icon: Footprints, tint: "sea" },
  hammer: { Icon: Hammer, tint: "clay" },
  trophy: { Icon: Trophy, tint: "moss" },
  headphones: { Icon: Headphones, tint: "plum" },
  bath: { Icon: Bath, tint: "ochre" },
  telescope: { Icon: Telescope, tint: "dusk" },
  letter: { Icon: Mail, tint: "sea" },
  palette: { Icon: Palette, tint: "clay" },
  lighthouse: { Icon: Lighthouse, tint: "moss" },
  magnet: { Icon: Magnet, tint: "plum" },
  bed: { Icon: Bed, tint: "ochre" },
  backpack: { Icon: Backpack, tint: "dusk" },
  wheel: { Icon: FerrisWheel, tint: "sea" },
  lamp: { Icon: Lamp, tint: "clay" },
  fence: { Icon: Fence, tint: "moss" },
  hourglass: { Icon: Hourglass, tint: "plum" },
  piano: { Icon: Piano, tint: "ochre" },
  binoculars: { Icon: Binoculars, tint: "dusk" },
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
  const { Icon, tint } = EMBLEMS[name];
  return (
    <span
      {...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true })}
      className={clsx(
        "inline-grid shrink-0 place-items-center rounded-full",
        TINTS[tint],
        className,
      )}
      style={{ inlineSize: size, blockSize: size }}
    >
      <Icon
        size="56%"
        strokeWidth={size < 56 ? 1.75 : 1.4}
        fill="currentColor"
        fillOpacity={0.14}
      />
    </span>
  );
}
