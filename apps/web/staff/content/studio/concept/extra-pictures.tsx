import { DRAFT_LIMITS, type DraftPicture } from "@playpath/clinic/inputs";
import { useTranslations } from "next-intl";
import { useConceptDraft } from "../draft/context";
import { addOnce, newPicture } from "./edits";
import { ExemplarSlot } from "./exemplar-slot";
import { PictureSlot } from "./picture-slot";
import { useRemoval } from "./use-pictures";

/** Without a foil it is the slot that adds one. */
function FoilSlot({ foil, number }: { foil?: DraftPicture; number: number }) {
  const t = useTranslations("studio");
  const { draft, change } = useConceptDraft();
  const remove = useRemoval();
  const isThis = ({ asset_key }: DraftPicture) => asset_key === foil?.asset_key;
  return (
    <PictureSlot
      name={t("slots.foil.name", { number })}
      guidance={t("slots.foil.guidance")}
      picture={foil}
      onPicture={(file) =>
        change((document) => {
          const replaced = document.foils.find(isThis);
          if (replaced) replaced.file = file;
          else addOnce(document, document.foils, newPicture(draft.key, "foil", file));
        })
      }
      onAlsoShows={(also_shows) =>
        change((document) => Object.assign(document.foils.find(isThis) ?? {}, { also_shows }))
      }
      onRemove={() =>
        remove(
          t("pictures.removed"),
          (document) => {
            document.foils = document.foils.filter((one) => !isThis(one));
          },
          (document) => foil && addOnce(document, document.foils, foil),
        )
      }
    />
  );
}

function SymbolSlot() {
  const t = useTranslations("studio");
  const { draft, document, change } = useConceptDraft();
  const remove = useRemoval();
  const setTo = (symbol: DraftPicture | null) => (one: typeof document) => {
    one.symbol = symbol;
  };
  return (
    <PictureSlot
      name={t("slots.symbol.name")}
      guidance={t("slots.symbol.guidance")}
      picture={document.symbol}
      onPicture={(file) => change(setTo(newPicture(draft.key, "symbol", file)))}
      onAlsoShows={(also_shows) =>
        change(setTo(document.symbol && { ...document.symbol, also_shows }))
      }
      onRemove={() => remove(t("pictures.removed"), setTo(null), setTo(document.symbol))}
    />
  );
}

export function ExtraPictures() {
  const t = useTranslations("studio.slots");
  const { exemplars, foils } = useConceptDraft().document;
  const further = exemplars.filter(
    (one) => exemplars.find(({ role }) => role === one.role) !== one,
  );
  return (
    <>
      <SymbolSlot />
      {[...foils, undefined].slice(0, DRAFT_LIMITS.pictures).map((foil, at) => (
        <FoilSlot key={foil?.asset_key ?? "new"} foil={foil} number={at + 1} />
      ))}
      {further.map((exemplar, at) => (
        <ExemplarSlot
          key={exemplar.asset_key}
          use={exemplar.role}
          exemplar={exemplar}
          name={`${t(`${exemplar.role}.name`)} (${at + 2})`}
        />
      ))}
      {exemplars.length < DRAFT_LIMITS.pictures && (
        <ExemplarSlot use="unfamiliar" name={t("another.name")} guidance={t("another.guidance")} />
      )}
    </>
  );
}
