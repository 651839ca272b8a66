import { Card } from "@playpath/ui";
import { Radio } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { FailureNotice } from "@/shared/staff-pages/failure";
import { Loaded } from "@/shared/staff-pages/loaded";
import { type Playing, usePlayingNow } from "@/shared/staff-pages/use-playing-now";
import { PlayingList } from "./playing-list";

interface PlayingCardProps {
  whenNobody: ReactNode;
  /** Takes the place of the plain list. */
  show?(rows: readonly Playing[]): ReactNode;
}

/** When the poll fails it says so, in place of a list that may no longer be true. */
export function PlayingCard({ whenNobody, show }: PlayingCardProps) {
  const t = useTranslations("live");
  const query = usePlayingNow();
  const title = (
    <span className="flex items-center gap-2 text-primary">
      <Radio size={20} />
      {t("playingNow")}
    </span>
  );
  if (query.isError) return <FailureNotice error={query.error} title={t("lost")} />;
  return (
    <div aria-live="polite">
      <Loaded query={query} skeleton="h-12">
        {(rows) =>
          rows.length === 0
            ? whenNobody
            : (show?.(rows) ?? (
                <Card flush title={title}>
                  <PlayingList rows={rows} />
                </Card>
              ))
        }
      </Loaded>
    </div>
  );
}
