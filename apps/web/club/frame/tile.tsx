import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { openPage } from "@/club/navigation";
import { Control } from "@/shared/access/control";
import { PRESSABLE } from "./button";
import styles from "./club.module.css";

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
