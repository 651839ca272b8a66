import { Checkbox } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { UnreviewedList } from "./unreviewed-list";
import type { Unreviewed } from "./use-pilot";

interface PilotAcknowledgementProps {
  unreviewed: Unreviewed;
  forbidden: boolean;
  /** False once it has been acknowledged. */
  asks?: boolean;
  isSelected: boolean;
  onChange(acknowledged: boolean): void;
  error?: string;
}

export function PilotAcknowledgement({
  unreviewed,
  forbidden,
  asks = true,
  ...checkbox
}: PilotAcknowledgementProps) {
  const t = useTranslations();
  return (
    <div className="rounded-base bg-attention-soft p-3 text-sm">
      <p className="font-semibold text-attention">{t("programs.plan.pilotTitle")}</p>
      <p>{t(forbidden ? "pilots.forbidden" : "programs.plan.pilotBody")}</p>
      <UnreviewedList unreviewed={unreviewed} />
      {asks && !forbidden && (
        <Checkbox
          {...checkbox}
          label={t("programs.plan.acknowledge")}
          className="font-semibold leading-6"
        />
      )}
    </div>
  );
}
