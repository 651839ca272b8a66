import { isolate } from "@playpath/game-core";
import { Scissors } from "lucide-react";
import { useTranslations } from "next-intl";
import type { Outputs } from "@/shared/api/trpc";
import { Avatar } from "@/shared/avatars/avatar";
import { QrCode } from "@/shared/links/qr-code";
import { useProfile } from "@/shared/staff-pages/profile";

interface SheetCardProps {
  learner: Outputs["links"]["cards"]["cards"][number]["learner"];
  showName: boolean;
  link: { url: string; code: string };
  codePage: string;
}

/** Six fit on A4 or Letter. The full name stands outside the cut. */
export function SheetCard({ learner, showName, link, codePage }: SheetCardProps) {
  const t = useTranslations("links.card");
  const all = useTranslations();
  const { clinic } = useProfile();
  return (
    <li className="wrap-anywhere flex min-h-[80mm] min-w-0 break-inside-avoid flex-col pb-[6mm] [print-color-adjust:exact]">
      <h2 className="mb-[0.5mm] flex items-center gap-1.5 text-muted text-sm">
        <Scissors size={14} className="shrink-0" />
        <span>{[learner.name, learner.reference].filter(Boolean).map(isolate).join(" · ")}</span>
      </h2>
      <div className="flex flex-1 flex-col justify-between rounded-base border border-line-strong border-dashed bg-card p-[3mm]">
        <div className="flex items-center gap-2.5">
          <Avatar name={learner.avatar} size={40} />
          <div className="min-w-0 leading-tight">
            <p className="font-bold">
              {showName ? t("headingFor", { name: isolate(learner.firstName) }) : t("heading")}
            </p>
            <p className="text-muted text-xs">
              {t("avatar", { avatar: all(`learners.avatars.${learner.avatar}`) })}
            </p>
          </div>
        </div>
        <div className="flex items-center gap-[2mm]">
          <QrCode text={link.url} label={all("links.qr")} className="w-[38mm] shrink-0" />
          <dl className="min-w-0 text-xs">
            <dt className="text-muted">{all("caseload.cards.scanOrOpen")}</dt>
            <dd className="mb-2 font-semibold">{codePage}</dd>
            <dt className="text-muted">{t("enter")}</dt>
            <dd className="font-bold text-lg leading-tight tracking-wide">{link.code}</dd>
          </dl>
        </div>
        <p className="text-muted text-xs leading-tight">
          {t("keep", { clinic: isolate(clinic.name) })}
        </p>
      </div>
    </li>
  );
}
