import type { Cosmetic } from "@playpath/game-core/club";
import { useTranslations } from "next-intl";
import { useClub } from "@/club/store";
import { BackSwatch, TableSwatch } from "@/kits/cards/board/looks/swatches";

const SWATCH = "w-14 shrink-0 border border-card-edge";

/** What clearing this stage unlocks, if anything. */
export function Prize({ stage }: { stage: number }) {
  const t = useTranslations("club");
  const { cardBacks, tables } = useClub().record;
  const isHere = ({ unlock }: Cosmetic<string>) =>
    unlock?.feat === "stages" && unlock.count === stage;
  const [back, table] = [cardBacks.find(isHere), tables.find(isHere)];
  return (
    <>
      {back && (
        <p className="flex items-center gap-2.5 leading-tight">
          <BackSwatch back={back.key} className={SWATCH} />
          {t("campaign.unlocksBack", { stage, name: t(`store.back.${back.key}`) })}
        </p>
      )}
      {table && (
        <p className="flex items-center gap-2.5 leading-tight">
          <TableSwatch table={table.key} className={SWATCH} />
          {t("campaign.unlocksTable", { stage, name: t(`store.table.${table.key}`) })}
        </p>
      )}
    </>
  );
}
