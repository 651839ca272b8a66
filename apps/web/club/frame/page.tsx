import clsx from "clsx";
import { ArrowLeft, TriangleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ComponentProps, ReactNode } from "react";
import { CLUB_PATHS } from "@/club/paths";
import { useClub } from "@/club/store";
import { tableStyle } from "@/kits/cards/board/looks/tables";
import { Heading } from "@/shared/access/heading";
import { ClubLink } from "./button";
import styles from "./club.module.css";
import { ReadOn, useScanning } from "./read-on";

/** The player's own table, under a page that fades in. Text on it is light. */
export function Room({ className, children }: { className?: string; children: ReactNode }) {
  const t = useTranslations("club.common");
  const { appearance, kept } = useClub();
  return (
    <main
      style={tableStyle(appearance.table, appearance.highContrast)}
      className={clsx(styles.room, "flex min-h-dvh flex-col text-card")}
    >
      {!kept && (
        <p
          role="status"
          className="flex justify-center gap-2 bg-attention-soft px-4 py-2 text-attention"
        >
          <TriangleAlert aria-hidden className="shrink-0" />
          {t("notKept")}
        </p>
      )}
      <div
        className={clsx(
          "mx-auto flex w-full max-w-6xl grow animate-fade-in flex-col gap-5 p-4 sm:px-8 sm:py-6",
          className,
        )}
      >
        {children}
      </div>
    </main>
  );
}

interface ClubPageProps {
  title: string;
  /** A line under the title. */
  lead?: ReactNode;
  /** Where Back leads. */
  back?: string;
  /** At the far end of the title's row. */
  aside?: ReactNode;
  /** The page runs on below its last control, so a switch needs a way to scroll it. */
  reading?: boolean;
  children: ReactNode;
}

export function ClubPage(props: ClubPageProps) {
  const { title, lead, back = CLUB_PATHS.menu, aside, reading = false, children } = props;
  const scrolled = useScanning() && reading;
  const t = useTranslations("club.common");
  const heading = (
    <div className={clsx("min-w-0", !scrolled && "grow basis-[12em]")}>
      <Heading className="font-extrabold text-3xl tracking-tight">{title}</Heading>
      {lead && <p>{lead}</p>}
    </div>
  );
  return (
    <Room>
      {scrolled && heading}
      {/* Pinned, or the highlight's return to Back would undo the scrolling. */}
      <header
        className={clsx("flex flex-wrap items-center gap-x-5 gap-y-3", scrolled && styles.pinned)}
      >
        <ClubLink to={back} icon={ArrowLeft} tone="felt">
          <span className="max-sm:sr-only">{t("back")}</span>
        </ClubLink>
        {scrolled ? <ReadOn /> : heading}
        {aside}
      </header>
      {children}
    </Room>
  );
}

/** A sheet of paper on the table. */
export function Panel({ className, ...rest }: ComponentProps<"section">) {
  return (
    <section
      {...rest}
      className={clsx(styles.raised, "rounded-base bg-paper p-4 text-ink sm:p-6", className)}
    />
  );
}
