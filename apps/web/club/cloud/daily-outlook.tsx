import { CloudOff, Info, Timer, Trophy } from "lucide-react";
import { useTranslations } from "next-intl";
import { Notice } from "./notice";
import type { Outlook } from "./use-daily-try";

const LOOKS: Partial<Record<Outlook, Omit<Parameters<typeof Notice>[0], "children">>> = {
  ranks: { icon: Trophy, tone: "good" },
  running: { icon: Timer, tone: "good" },
  unreachable: { icon: CloudOff, tone: "attention" },
  no_space: { icon: CloudOff, tone: "attention" },
};

export function DailyOutlook({ outlook }: { outlook: Outlook }) {
  const t = useTranslations("club.cloud.outlook");
  return (
    <Notice icon={Info} {...LOOKS[outlook]}>
      {t(outlook)}
    </Notice>
  );
}
