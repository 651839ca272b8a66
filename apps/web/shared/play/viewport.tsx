import { Expand, type LucideIcon, PanelBottomClose, RotateCwSquare } from "lucide-react";
import { useSyncExternalStore } from "react";
import { Heading } from "@/shared/access/heading";
import { useAccessProfile } from "@/shared/access/profile";
import { Fitted } from "@/shared/fit/fitted";
import type { RoomAdvice } from "@/shared/fit/frame-layout";
import { pageIn, type Size } from "@/shared/fit/page";
import { useStrings } from "@/shared/speech/strings";

function subscribe(onChange: () => void): () => void {
  addEventListener("resize", onChange);
  // A scroll bar that comes or goes changes the width, and raises no event.
  const observer = new ResizeObserver(onChange);
  observer.observe(document.documentElement);
  return () => {
    removeEventListener("resize", onChange);
    observer.disconnect();
  };
}

/** What the browser's bars leave of the screen. Pinching does not change it. */
export function useViewport(): Size {
  return {
    width: useSyncExternalStore(subscribe, () => document.documentElement.clientWidth),
    height: useSyncExternalStore(subscribe, () => document.documentElement.clientHeight),
  };
}

export const usePage = () => pageIn(useViewport(), useAccessProfile());

export const ADVICE_ICONS: Record<RoomAdvice, LucideIcon> = {
  close_panel: PanelBottomClose,
  turn: RotateCwSquare,
  larger_screen: Expand,
};

/** Stands in for choices that cannot all be shown, so that none of them can be answered. */
export function MoreRoom({ advice }: { advice: RoomAdvice }) {
  const t = useStrings();
  const Icon = ADVICE_ICONS[advice];
  return (
    <Fitted
      as="div"
      data-more-room={advice}
      className="justify-center-safe flex size-full flex-col items-center gap-2 overflow-hidden text-center text-lg/tight"
    >
      <Icon strokeWidth={1.5} className="size-[min(22%,4rem)] shrink-0 text-primary" />
      <Heading className="text-balance font-bold text-2xl/tight">
        {t(`fit.${advice}.title`)}
      </Heading>
      <p className="text-balance text-muted">{t(`fit.${advice}.body`)}</p>
    </Fitted>
  );
}
