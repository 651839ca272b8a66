import { clubRecordOf, type MatchResult, newlyUnlocked } from "@playpath/game-core/club";
import { useTranslations } from "next-intl";
import { ClubLink } from "@/club/frame/button";
import { CLUB_PATHS } from "@/club/paths";
import { useClub } from "@/club/store";
import { BackSwatch, TableSwatch } from "@/kits/cards/board/looks/swatches";

/** Worked out from the record with and without this result, so that a reload shows the same. */
export function Unlocks({ result }: { result: MatchResult }) {
  const t = useTranslations("club");
  const { results, record } = useClub();
  const before = clubRecordOf(
    results.filter(({ id }) => id !== result.id),
    { now: Date.parse(result.finishedAt), timeZone: result.timeZone },
  );
  const { cardBacks, tables } = newlyUnlocked(before, record);
  if (cardBacks.length + tables.length === 0) return null;
  return (
    <div className="flex flex-wrap items-center gap-4 rounded-base bg-attention-soft p-3">
      <ul className="grid grow gap-2 font-bold *:flex *:items-center *:gap-3">
        {cardBacks.map((back) => (
          <li key={back}>
            <BackSwatch back={back} className="w-20 shrink-0" />
            {t("play.unlocked.back", { name: t(`store.back.${back}`) })}
          </li>
        ))}
        {tables.map((table) => (
          <li key={table}>
            <TableSwatch table={table} className="w-20 shrink-0" />
            {t("play.unlocked.table", { name: t(`store.table.${table}`) })}
          </li>
        ))}
      </ul>
      <ClubLink to={CLUB_PATHS.store} className="max-sm:grow">
        {t("play.unlocked.see")}
      </ClubLink>
    </div>
  );
}
