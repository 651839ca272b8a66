import type { WalkSettings } from "@playpath/game-core/space-walking";
import type { ReactNode } from "react";
import { SetUpPicture } from "../art/set-up-pictures";
import { Lead } from "./sheet";
import { useWalkStrings } from "./strings";

interface RestProps {
  settings: WalkSettings;
  /** The way out, and any word on whether the report has been sent. */
  children: ReactNode;
}

/** After a fall, a near-fall or dizziness, and for as long as that holds the game. */
export function Rest({ settings: { advice }, children }: RestProps) {
  const t = useWalkStrings();
  return (
    <main className="mx-auto grid min-h-dvh max-w-6xl animate-fade-in grid-cols-1 content-center items-center gap-x-12 gap-y-6 px-4 py-6 sm:px-8 md:not-enlarged:grid-cols-[2fr_3fr]">
      <div className="flex flex-col gap-6 text-center">
        <SetUpPicture scene="sit_and_rest" className="mx-auto w-full max-w-sm max-md:max-w-48" />
        <Lead title={t("space.rest.title")} body={t("space.rest.body")} />
      </div>
      <div className="flex flex-col gap-4 text-lg enlarged:text-base">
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
        <div className="mt-2 flex flex-col items-center gap-4">{children}</div>
      </div>
    </main>
  );
}
