import type { Card } from "@playpath/game-core/cards";
import clsx from "clsx";
import { ChevronRight, type LucideIcon } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { openPage } from "@/club/paths";
import { CardFace } from "@/kits/cards/board/card-face";
import { tableStyle } from "@/kits/cards/board/looks";
import { DEFAULT_APPEARANCE, type FaceAppearance } from "@/kits/cards/board/props";
import { Control } from "@/shared/access/control";
import styles from "./club.module.css";
import { PRESSABLE } from "./controls";

interface TileProps {
  to: string;
  title: string;
  art: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A large card that opens a page. */
export function Tile({ to, title, art, className, children }: TileProps) {
  return (
    <Control
      onActivate={() => openPage(to)}
      className={clsx(
        PRESSABLE,
        styles.raised,
        "flex items-center gap-4 max-lg:enlarged:flex-col max-lg:enlarged:items-stretch border-paper bg-paper p-3 text-start text-ink sm:gap-5 sm:p-5",
        "hover:border-space-gold hover:bg-card",
        className,
      )}
    >
      <span aria-hidden className="grid w-20 shrink-0 place-items-center sm:w-28">
        {art}
      </span>
      <span className="flex min-w-0 grow flex-col gap-1">
        <span className="font-extrabold text-xl tracking-tight sm:text-2xl">{title}</span>{" "}
        {children}
      </span>
      <ChevronRight aria-hidden className="shrink-0 text-muted max-lg:hidden" />
    </Control>
  );
}

export function Medal({ icon: Icon, className }: { icon: LucideIcon; className: string }) {
  return (
    <span className={`grid aspect-square w-5/6 place-items-center rounded-full ${className}`}>
      <Icon className="size-1/2" strokeWidth={1.75} />
    </span>
  );
}

/** A set in which everything differs. */
const FAN: readonly { card: Card; place: string }[] = [
  { card: 5, place: "-translate-x-[66%] translate-y-[7%] rotate-[78deg]" },
  { card: 42, place: "rotate-90" },
  { card: 73, place: "translate-x-[66%] translate-y-[7%] rotate-[102deg]" },
];

/** The Club's emblem. Whatever holds it sets its width. */
export function CardFan(props: { appearance?: FaceAppearance; className?: string }) {
  return (
    <span className={clsx("grid aspect-[9/5] shrink-0 place-items-center", props.className)}>
      {FAN.map(({ card, place }) => (
        <CardFace
          key={card}
          card={card}
          appearance={props.appearance}
          className={clsx("col-start-1 row-start-1 w-[47%] drop-shadow-lg", place)}
        />
      ))}
    </span>
  );
}

export function Splash() {
  const t = useTranslations("club.common");
  return (
    <main
      style={tableStyle(DEFAULT_APPEARANCE.table)}
      className="flex min-h-dvh flex-col items-center justify-center gap-4 text-card"
    >
      <CardFan className="w-64" />
      <h1 className="font-extrabold text-4xl tracking-tight">{t("name")}</h1>
      <p role="status">{t("loading")}</p>
    </main>
  );
}
