import type { ConceptDocument } from "@playpath/clinic/inputs";
import type { ExemplarRole } from "@playpath/game-core/language";
import { useTranslations } from "next-intl";
import { useConceptDraft } from "../draft/context";
import { addExemplar, addOnce } from "./edits";
import { PictureSlot } from "./picture-slot";
import { useRemoval } from "./use-pictures";

type Exemplar = ConceptDocument["exemplars"][number];

interface ExemplarSlotProps {
  id?: string;
  use: ExemplarRole;
  exemplar?: Exemplar;
  /** For a picture beyond the first of its role. */
  name?: string;
  guidance?: string;
}

export function ExemplarSlot({ id, use: role, exemplar, ...given }: ExemplarSlotProps) {
  const t = useTranslations("studio");
  const { draft, change } = useConceptDraft();
  const remove = useRemoval();
  const name = given.name ?? t(`slots.${role}.name`);
  const isThis = ({ asset_key }: Exemplar) => asset_key === exemplar?.asset_key;
  const amend = (more: Partial<Exemplar>) =>
    change((document) => {
      document.exemplars = document.exemplars.map((one) =>
        isThis(one) ? { ...one, ...more } : one,
      );
    });

  return (
    <PictureSlot
      {...{ id, name }}
      guidance={given.guidance ?? t(`slots.${role}.guidance`)}
      picture={exemplar}
      // A replacement may be the same picture framed anew, so it keeps its key and its exposures.
      onPicture={(file) =>
        exemplar ? amend({ file }) : change((one) => addExemplar(one, draft.key, role, file))
      }
      onRemove={() =>
        remove(
          t("pictures.removed"),
          (document) => {
            document.exemplars = document.exemplars.filter((one) => !isThis(one));
          },
          (document) => exemplar && addOnce(document, document.exemplars, exemplar),
        )
      }
      onAlsoShows={(also_shows) => amend({ also_shows })}
    />
  );
}
