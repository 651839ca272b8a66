import type { Cosmetic } from "@playpath/game-core/club";
import clsx from "clsx";
import { Check, Lock } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { PRESSABLE, useScanGroup } from "@/club/frame/controls";
import { Meter } from "@/club/frame/figures";
import { ClubPage } from "@/club/frame/page";
import { useClub } from "@/club/store/club";
import { BackSwatch, TableSwatch } from "@/kits/cards/board/looks";
import { Control } from "@/shared/access/control";

interface CollectionProps<Key extends string> {
  title: string;
  items: readonly Cosmetic<Key>[];
  equipped: Key;
  nameOf(key: Key): string;
  pictureOf(key: Key): ReactNode;
  onEquip(key: Key): void;
}

function Availability({ item, equipped }: { item: Cosmetic<string>; equipped: boolean }) {
  const t = useTranslations("club.store");
  const { unlock, unlocked, progress } = item;
  return (
    <>
      <span className="grow text-muted text-sm leading-tight">
        {unlock ? t(`feat.${unlock.feat}`, { count: unlock.count }) : t("fromTheStart")}
      </span>{" "}
      {unlock && !unlocked ? (
        <span className="grid min-h-9 grid-cols-[auto_1fr_auto] items-center gap-2 font-bold text-sm">
          <Lock role="img" aria-label={t("locked")} size={16} />
          <Meter value={progress} of={unlock.count} />
          {t("progress", { progress, count: unlock.count })}
        </span>
      ) : (
        <span
          className={clsx(
            "flex min-h-9 items-center justify-center gap-1.5 rounded-md font-bold",
            equipped ? "bg-primary text-card" : "bg-starlight",
          )}
        >
          {equipped && <Check aria-hidden size={18} strokeWidth={3} />}
          {t(equipped ? "equipped" : "equip")}
        </span>
      )}
    </>
  );
}

function Collection<Key extends string>(props: CollectionProps<Key>) {
  const { title, items, equipped, nameOf, pictureOf, onEquip } = props;
  const scanGroup = useScanGroup(title);
  return (
    <section>
      <h2 className="mb-2 font-extrabold text-starlight text-xl">{title}</h2>
      <ul className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,8.75em),1fr))] gap-4">
        {items.map((item) => (
          <li key={item.key} className="grid">
            <Control
              scanGroup={scanGroup}
              disabled={!item.unlocked}
              aria-pressed={item.key === equipped}
              onActivate={() => onEquip(item.key)}
              className={clsx(
                PRESSABLE,
                "flex flex-col gap-1 border-paper bg-paper p-2.5 text-start text-ink",
                "not-aria-disabled:hover:bg-card aria-pressed:border-space-gold",
              )}
            >
              {pictureOf(item.key)}
              <b className="text-lg">{nameOf(item.key)}</b>{" "}
              <Availability item={item} equipped={item.key === equipped} />
            </Control>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function StoreScreen() {
  const t = useTranslations("club.store");
  const { record, appearance, change } = useClub();
  return (
    <ClubPage reading title={t("title")} lead={t("lead")}>
      <Collection
        title={t("backs")}
        items={record.cardBacks}
        equipped={appearance.back}
        nameOf={(back) => t(`back.${back}`)}
        pictureOf={(back) => <BackSwatch back={back} className="w-full" />}
        onEquip={(back) => change({ back })}
      />
      <Collection
        title={t("tables")}
        items={record.tables}
        equipped={appearance.table}
        nameOf={(table) => t(`table.${table}`)}
        pictureOf={(table) => <TableSwatch table={table} className="w-full" />}
        onEquip={(table) => change({ table })}
      />
    </ClubPage>
  );
}
