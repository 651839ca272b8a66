import clsx from "clsx";
import type { ReactNode } from "react";
import { Heading } from "@/features/access/heading";
import { useAccessProfile } from "@/features/access/profile";
import { Sky } from "../scene/sky";
import { useSpoken } from "./strings";

/** A card among the stars. It covers the stage, which stays loaded beneath it. */
export function Sheet({ className, children }: { className?: string; children: ReactNode }) {
  const { highContrast } = useAccessProfile();
  return (
    <div className="absolute inset-0 z-10 bg-space-deep">
      {!highContrast && <Sky />}
      <div
        data-stage
        className="relative grid size-full grid-cols-1 place-items-center overflow-y-auto overscroll-contain p-3 sm:p-5"
      >
        <div
          className={clsx(
            "w-full max-w-6xl animate-fade-in rounded-picture bg-paper p-4 text-ink sm:p-8",
            className,
          )}
        >
          {children}
        </div>
      </div>
    </div>
  );
}

/** A sheet's heading and the words under it, which are also spoken. */
export function Lead({ title, body }: { title: string; body?: string | undefined }) {
  useSpoken(body ? `${title}\n${body}` : title);
  return (
    <div className="flex flex-col gap-2 sm:gap-3">
      <Heading className="text-balance font-bold text-2xl/tight max-sm:enlarged:text-xl/tight sm:text-4xl/tight sm:enlarged:text-2xl/tight">
        {title}
      </Heading>
      {body && <p className="text-pretty text-muted sm:text-xl sm:enlarged:text-base">{body}</p>}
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
      className="grid grid-cols-1 items-center gap-x-10 gap-y-4 md:grid-cols-[5fr_6fr] md:enlarged:grid-cols-[1fr_3fr]"
    >
      <div className="mx-auto w-full max-md:max-w-60">{picture}</div>
      <div className="flex min-w-0 flex-col gap-4 max-md:text-center sm:gap-6">
        <Lead title={title} body={body} />
        {detail}
        <div className="flex flex-wrap gap-6 *:grow enlarged:*:text-lg">{children}</div>
      </div>
    </Sheet>
  );
}
