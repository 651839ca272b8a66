import clsx from "clsx";
import type { ReactNode } from "react";
import { Control, type ControlProps } from "@/shared/access/control";
import type { AccessMode } from "@/shared/access/controls";
import { Heading } from "@/shared/access/heading";
import { Fitted } from "@/shared/fit/fitted";
import { SetUpPicture } from "../art/set-up-pictures";
import { Sky } from "../art/sky";
import { useMovementStrings, useSpoken } from "./strings";

/** A card among the stars. It covers the stage, which stays loaded beneath it. */
export function Sheet({ className, children }: { className?: string; children: ReactNode }) {
  return (
    <div className="absolute inset-0 z-10 bg-space-deep">
      <Sky />
      <Fitted
        as="div"
        data-stage
        leastPx={14}
        className="@container relative grid size-full grid-cols-1 place-items-center overflow-y-auto overscroll-contain p-3 text-base tight:p-2 sm:not-tight:p-5"
      >
        <div
          className={clsx(
            "w-full max-w-6xl animate-fade-in rounded-picture bg-paper p-4 text-ink tight:p-3 sm:not-tight:p-8",
            className,
          )}
        >
          {children}
        </div>
      </Fitted>
    </div>
  );
}

/** A sheet's heading and the words under it, which are also spoken. */
export function Lead({ title, body }: { title: string; body?: string | undefined }) {
  useSpoken(body ? `${title}\n${body}` : title);
  return (
    <div className="flex flex-col gap-2 tight:gap-1 sm:not-tight:gap-3">
      <Heading className="text-balance font-bold text-2xl/tight max-sm:enlarged:text-xl/tight sm:not-tight:not-enlarged:text-4xl/tight">
        {title}
      </Heading>
      {body && (
        <p className="text-pretty text-muted tight:leading-tight sm:not-tight:not-enlarged:text-xl">
          {body}
        </p>
      )}
    </div>
  );
}

interface GuideProps {
  picture: ReactNode;
  title: string;
  body?: string;
  /** Anything that belongs between the words and the ways on. */
  detail?: ReactNode;
  children: ReactNode;
}

/** One picture, a few words, and the ways on. */
export function Guide({ picture, title, body, detail, children }: GuideProps) {
  return (
    <Sheet
      key={title}
      className="grid grid-cols-1 items-center gap-x-10 gap-y-4 tight:gap-x-4 tight:gap-y-2 md:not-tight:not-enlarged:grid-cols-[5fr_6fr] md:not-tight:enlarged:grid-cols-[1fr_3fr] tight:landscape:grid-cols-[1fr_3fr]"
    >
      <div className="mx-auto w-full max-md:max-w-60 tight:portrait:max-w-[min(15rem,26dvh)]">
        {picture}
      </div>
      <div className="flex min-w-0 flex-col gap-4 tight:gap-2 max-md:text-center sm:not-tight:gap-6">
        <Lead title={title} body={body} />
        {detail}
        <div className="flex flex-wrap gap-apart *:grow enlarged:*:text-lg">{children}</div>
      </div>
    </Sheet>
  );
}

interface PictureChoiceProps extends Pick<ControlProps, "onActivate" | "supporter"> {
  picture: ReactNode;
  label: string;
  note?: string;
}

export function PictureChoice({ picture, label, note, ...control }: PictureChoiceProps) {
  return (
    <Control
      scanFirst
      {...control}
      className="flex min-h-target cursor-pointer select-none flex-col items-center gap-1 rounded-picture border high-contrast:border-3 border-line-strong/50 bg-card p-2 pb-3 tight:gap-0 tight:p-1 shadow-soft transition-colors hover:border-line-strong"
    >
      {picture}
      <span className="font-semibold leading-tight sm:not-enlarged:not-tight:text-lg/tight">
        {label}
      </span>{" "}
      {note && <span className="text-muted text-sm/tight">{note}</span>}
    </Control>
  );
}

const ADULTS_MODES: readonly AccessMode[] = ["touch", "mouse", "keyboard"];

/** For what only the adult may say. A gamepad can reach any control, and so can a foot on a mat. */
export const byAdult = (act: () => void) => ({
  supporter: true,
  onActivate(mode: AccessMode): void {
    if (ADULTS_MODES.includes(mode)) act();
  },
});

/** Two things for the stage's upper corners, which a scene leaves free. Above it on a tall screen. */
export function Corners({ children }: { children: ReactNode }) {
  return (
    <div className="pointer-events-none z-10 flex items-center justify-between gap-4 px-4 py-3 landscape:absolute landscape:inset-x-0 landscape:top-0 landscape:items-start landscape:p-[3vmin]">
      {children}
    </div>
  );
}

export function LostNotice() {
  const t = useMovementStrings();
  return (
    <div
      role="alert"
      className="absolute inset-0 z-10 flex animate-fade-in flex-col items-center justify-center gap-[3vmin] bg-space-deep/85 p-4 text-center"
    >
      <SetUpPicture scene="out_of_picture" className="h-[36vmin]" />
      <p className="font-bold text-[length:clamp(2rem,9vmin,6rem)] leading-tight">
        {t("space.place.unseen")}
      </p>
    </div>
  );
}
