import clsx from "clsx";
import type { ReactNode } from "react";
import { Heading } from "@/shared/access/heading";
import { useAccessProfile } from "@/shared/access/profile";
import { Fitted } from "@/shared/fit/fitted";
import { Sky } from "../scene/sky";
import { useSpoken } from "./strings";

/** A card among the stars. It covers the stage, which stays loaded beneath it. */
export function Sheet({ className, children }: { className?: string; children: ReactNode }) {
  const { highContrast } = useAccessProfile();
  return (
    <div className="absolute inset-0 z-10 bg-space-deep">
      {!highContrast && <Sky />}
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
