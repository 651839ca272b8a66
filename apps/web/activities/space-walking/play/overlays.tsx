import type { ReactNode } from "react";
import { SetUpPicture } from "../art/set-up-pictures";
import { useWalkStrings } from "./strings";

/** Two things for the stage's upper corners, which the cross leaves free. Above it on a tall screen. */
export function Corners({ children }: { children: ReactNode }) {
  return (
    <div className="pointer-events-none z-10 flex items-center justify-between gap-4 px-4 py-3 landscape:absolute landscape:inset-x-0 landscape:top-0 landscape:items-start landscape:p-[3vmin]">
      {children}
    </div>
  );
}

export function LostNotice() {
  const t = useWalkStrings();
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
