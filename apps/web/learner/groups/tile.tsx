import { Handshake } from "lucide-react";
import { useSetStrings } from "@/kits/cards/board/card-name";
import { CoverArt } from "@/kits/cards/board/cover-art";
import { SetWords } from "@/kits/cards/group-table/set-words";
import { Control } from "@/shared/access/control";

/** @lazy */
export function GroupTile({ onChoose }: { onChoose(): void }) {
  return (
    <Control
      scanFirst
      onActivate={onChoose}
      className="relative flex size-full animate-fade-in cursor-pointer select-none flex-col rounded-picture border-3 border-primary bg-card p-1.5 text-start shadow-soft"
    >
      <span className="block aspect-4/3 enlarged:aspect-16/9 large-cards:aspect-16/9 w-full overflow-hidden rounded-[20px] sm:aspect-16/9">
        <CoverArt />
      </span>
      {/* It tells this tile from SET's own without reading. */}
      <span className="absolute end-3 top-3 grid size-11 place-items-center rounded-full bg-card text-primary sm:size-14">
        <Handshake aria-hidden size="62%" />
      </span>
      <SetWords>
        <Words />
      </SetWords>
    </Control>
  );
}

function Words() {
  const t = useSetStrings();
  return (
    <span className="px-3 pt-3 pb-2 font-bold text-xl sm:text-2xl">{t("set.group.title")}</span>
  );
}
