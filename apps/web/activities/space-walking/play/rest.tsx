import type { WalkSettings } from "@playpath/game-core/space-walking";
import type { ReactNode } from "react";
import { NoticePage } from "./notice-page";
import { useWalkStrings } from "./strings";

interface RestProps {
  settings: WalkSettings;
  /** The way out. */
  way: ReactNode;
  /** Any word on whether the report has been sent. */
  children?: ReactNode;
}

/** After a fall, a near-fall or dizziness, and for as long as that holds the game. */
export function Rest({ settings: { advice }, way, children }: RestProps) {
  const t = useWalkStrings();
  return (
    <NoticePage
      title={t("space.rest.title")}
      body={t("space.rest.body")}
      controls={<div className="col-span-2 grid">{way}</div>}
    >
      {/* For the adult, who must find it at a glance whatever the learner's text size. */}
      <div data-text-scale={100} className="flex flex-col gap-4 sm:text-lg">
        <p className="rounded-base border border-danger bg-danger-soft p-4 font-semibold">
          {t("space.rest.emergency")}
        </p>
        {advice && (
          <section className="rounded-base border bg-card p-4 shadow-soft">
            <h2 className="font-bold">{t("space.rest.clinic")}</h2>
            <p dir="auto" className="whitespace-pre-line">
              {advice}
            </p>
          </section>
        )}
        <p>{t("space.rest.held")}</p>
        <p className="text-muted">{t("space.rest.sending")}</p>
        <div className="flex flex-col items-center gap-4 pb-2">{children}</div>
      </div>
    </NoticePage>
  );
}
