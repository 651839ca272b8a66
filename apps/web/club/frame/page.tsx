import clsx from "clsx";
import { ArrowLeft, ChevronsDown, type LucideIcon, Play, TriangleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import {
  type ComponentProps,
  type ReactNode,
  type RefObject,
  useId,
  useLayoutEffect,
  useRef,
} from "react";
import { CLUB_PATHS } from "@/club/paths";
import { useClub } from "@/club/store/club";
import { tableStyle } from "@/kits/cards/board/looks";
import { AccessScope } from "@/shared/access/access-scope";
import { Heading } from "@/shared/access/heading";
import { useAccessProfile } from "@/shared/access/profile";
import styles from "./club.module.css";
import { ClubButton, ClubLink } from "./controls";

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

interface TitledPanelProps {
  title: string;
  icon?: LucideIcon;
  children: ReactNode;
}

export function TitledPanel({ title, icon: Icon, children }: TitledPanelProps) {
  return (
    <Panel className="flex flex-col gap-3">
      <h2 className="flex items-center gap-2.5 font-extrabold text-2xl">
        {Icon && <Icon aria-hidden className="shrink-0 text-primary" />}
        {title}
      </h2>
      {children}
    </Panel>
  );
}

/** The share of the view that one press moves. */
const STRIDE = 0.7;

function readOn(box: Element): void {
  const { scrollTop, clientHeight, scrollHeight } = box;
  const atEnd = scrollTop + clientHeight >= scrollHeight - 1;
  box.scrollTo({ top: atEnd ? 0 : scrollTop + clientHeight * STRIDE });
}

/** A switch cannot scroll, and scanning brings only controls into view. */
export function ReadOn({ within }: { within?: RefObject<Element | null> }) {
  const t = useTranslations("club.common");
  return (
    <ClubButton
      icon={ChevronsDown}
      onActivate={() => readOn(within?.current ?? document.documentElement)}
    >
      {t("readOn")}
    </ClubButton>
  );
}

export function useScanning(): boolean {
  const { method } = useAccessProfile();
  return method === "auto_scan" || method === "step_scan";
}

interface ClubDialogProps {
  title: string;
  onCancel(): void;
  children: ReactNode;
}

/** Focus starts on the title, so that a switch which types Space cannot answer by accident. */
export function ClubDialog({ title, onCancel, children }: ClubDialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    heading.current?.focus();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={id}
      onCancel={onCancel}
      className="size-full max-h-none max-w-none animate-fade-in bg-table-shade/75"
    >
      <AccessScope>
        <div className="grid min-h-[calc(100dvh-var(--dwell-rail-height,0px))] place-items-center p-4">
          <Panel className="flex w-full max-w-lg flex-col gap-4">
            <h2
              ref={heading}
              id={id}
              tabIndex={-1}
              className="font-extrabold text-2xl shadow-none outline-none"
            >
              {title}
            </h2>
            {children}
          </Panel>
        </div>
      </AccessScope>
    </dialog>
  );
}

interface GiveUpDialogProps {
  title: string;
  body: string;
  /** The words on the button that carries on. */
  keep: string;
  onKeep(): void;
  /** The button that gives up. */
  children: ReactNode;
}

/** Asks before a match is given up. */
export function GiveUpDialog({ title, body, keep, onKeep, children }: GiveUpDialogProps) {
  return (
    <ClubDialog title={title} onCancel={onKeep}>
      <p className="text-lg">{body}</p>
      <div className="flex flex-wrap gap-4 *:grow">
        <ClubButton tone="brass" icon={Play} onActivate={onKeep}>
          {keep}
        </ClubButton>
        {children}
      </div>
    </ClubDialog>
  );
}
