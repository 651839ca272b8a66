import type { ConceptDocument } from "@playpath/clinic/inputs";
import type { ExemplarRole } from "@playpath/game-core/concepts";
import { Button } from "@playpath/ui";
import { useFormatter, useTranslations } from "next-intl";
import { useState } from "react";
import { useConceptDraft } from "../draft/context";
import { useNames } from "../draft/use-names";
import { ConceptsDialog } from "./concepts-dialog";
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
  const format = useFormatter();
  const names = useNames();
  const { draft, change } = useConceptDraft();
  const remove = useRemoval();
  const [choosing, setChoosing] = useState(false);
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
    >
      {exemplar && (
        <Button
          variant="quiet"
          size="small"
          className="-ms-3 text-start"
          onPress={() => setChoosing(true)}
        >
          <span className="sr-only">{name}: </span>
          {t("pictures.alsoShows", {
            count: exemplar.also_shows.length,
            concepts: format.list(exemplar.also_shows.map(names.concept)),
          })}
        </Button>
      )}
      {exemplar && choosing && (
        <ConceptsDialog
          title={t("pictures.alsoShowsTitle")}
          description={t("pictures.alsoShowsLead")}
          value={exemplar.also_shows}
          onChange={(also_shows) => amend({ also_shows })}
          onClose={() => setChoosing(false)}
        />
      )}
    </PictureSlot>
  );
}
