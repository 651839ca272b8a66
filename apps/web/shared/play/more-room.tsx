import { Expand, type LucideIcon, PanelBottomClose, RotateCwSquare } from "lucide-react";
import { Heading } from "@/shared/access/heading";
import { Fitted } from "@/shared/fit/fitted";
import type { RoomAdvice } from "@/shared/fit/remedy";
import { useStrings } from "@/shared/speech/strings";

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
