import type { AvatarName } from "@playpath/game-core";
import clsx from "clsx";
import {
  Anchor,
  Feather,
  Fish,
  Flower2,
  Leaf,
  type LucideIcon,
  Moon,
  MountainSnow,
  Rocket,
  Sailboat,
  Star,
  Sun,
  Turtle,
} from "lucide-react";

const EMBLEMS: Record<AvatarName, { Icon: LucideIcon; tint: string }> = {
  sailboat: { Icon: Sailboat, tint: "bg-sea-soft text-sea" },
  mountain: { Icon: MountainSnow, tint: "bg-plum-soft text-plum" },
  rocket: { Icon: Rocket, tint: "bg-clay-soft text-clay" },
  leaf: { Icon: Leaf, tint: "bg-moss-soft text-moss" },
  sun: { Icon: Sun, tint: "bg-ochre-soft text-ochre" },
  moon: { Icon: Moon, tint: "bg-dusk-soft text-dusk" },
  star: { Icon: Star, tint: "bg-ochre-soft text-ochre" },
  feather: { Icon: Feather, tint: "bg-clay-soft text-clay" },
  anchor: { Icon: Anchor, tint: "bg-dusk-soft text-dusk" },
  flower: { Icon: Flower2, tint: "bg-plum-soft text-plum" },
  turtle: { Icon: Turtle, tint: "bg-moss-soft text-moss" },
  fish: { Icon: Fish, tint: "bg-sea-soft text-sea" },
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
      className={clsx("inline-grid shrink-0 place-items-center rounded-full", tint, className)}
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
