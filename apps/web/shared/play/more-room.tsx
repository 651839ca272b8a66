import { Expand, type LucideIcon, PanelBottomClose, RotateCwSquare } from "lucide-react";
import { Heading } from "@/shared/access/heading";
import { Fitted } from "@/shared/fit/fitted";
import type { Remedy } from "@/shared/fit/remedy";
import { useStrings } from "@/shared/speech/strings";

export const REMEDY_ICONS: Record<Remedy, LucideIcon> = {
  close_panel: PanelBottomClose,
  turn: RotateCwSquare,
  larger_screen: Expand,
};

/** Stands in for choices that cannot all be shown, so that none of them can be answered. */
export function MoreRoom({ remedy }: { remedy: Remedy }) {
  const t = useStrings();
  const Icon = REMEDY_ICONS[remedy];
  return (
    <Fitted
      as="div"
      data-more-room={remedy}
      className="justify-center-safe flex size-full flex-col items-center gap-2 overflow-hidden text-center text-lg/tight"
    >
      <Icon strokeWidth={1.5} className="size-[min(22%,4rem)] shrink-0 text-primary" />
      <Heading className="text-balance font-bold text-2xl/tight">
        {t(`fit.${remedy}.title`)}
      </Heading>
      <p className="text-balance text-muted">{t(`fit.${remedy}.body`)}</p>
    </Fitted>
  );
}
