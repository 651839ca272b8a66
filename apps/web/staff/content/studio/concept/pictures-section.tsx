import {
  type ConceptDocument,
  DRAFT_LIMITS,
  type DraftPicture,
  draftPictures,
} from "@playpath/clinic/inputs";
import { EXEMPLAR_ROLES, type ExemplarRole } from "@playpath/game-core/language";
import { Button, Card, Disclosure, useToast } from "@playpath/ui";
import { Images } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { CropDialog, PICTURE_TYPES } from "../../pictures/crop-dialog";
import { FilePicker } from "../../pictures/file-picker";
import { fieldId, useConceptDraft } from "../draft/open-draft";
import { newPicture, PictureSlot, useRemoval, useSendPicture, useSingleSlot } from "./picture-slot";

const GRID = "grid grid-cols-2 gap-x-4 gap-y-5 sm:grid-cols-3";

export function PicturesSection() {
  const t = useTranslations("studio.pictures");
  const { exemplars } = useConceptDraft().document;
  const firstOf = (wanted: string) => exemplars.find(({ role }) => role === wanted);
  return (
    <Card
      title={t("title")}
      description={t("lead")}
      actions={<SeveralPictures empty={EXEMPLAR_ROLES.filter((role) => !firstOf(role))} />}
    >
      <div id={fieldId({ section: "pictures" })} className={GRID}>
        {EXEMPLAR_ROLES.map((role) => (
          <ListedSlot
            key={role}
            id={fieldId({ section: "pictures", key: role })}
            use={role}
            picture={firstOf(role)}
          />
        ))}
      </div>
      <Disclosure title={t("extras")} className="mt-4">
        <div className={GRID}>
          <ExtraPictures />
        </div>
      </Disclosure>
    </Card>
  );
}

type Use = ExemplarRole | "foil";

const listFor = (document: ConceptDocument, use: Use): DraftPicture[] =>
  use === "foil" ? document.foils : document.exemplars;

/** Adding a picture that is already there in the same use changes nothing. */
function addOnce(document: ConceptDocument, use: Use, picture: DraftPicture): void {
  const taken = draftPictures(document).some(({ asset_key }) => asset_key === picture.asset_key);
  if (!taken) listFor(document, use).push(picture);
}

const addPicture = (document: ConceptDocument, concept: string, use: Use, file: string) =>
  addOnce(document, use, {
    ...newPicture(concept, use, file),
    ...(use !== "foil" && { role: use, also_shows: [] }),
  });

interface ListedSlotProps {
  id?: string;
  use: Use;
  /** Without one, it is the slot that adds one. */
  picture?: DraftPicture;
  /** For a picture beyond the first of its use. */
  name?: string;
  guidance?: string;
}

/** One of a concept's exemplars or foils. */
function ListedSlot({ id, use, picture, ...given }: ListedSlotProps) {
  const t = useTranslations("studio");
  const { draft, change } = useConceptDraft();
  const remove = useRemoval();
  const isThis = ({ asset_key }: DraftPicture) => asset_key === picture?.asset_key;
  const amend = (more: Partial<DraftPicture>) =>
    change((document) => Object.assign(listFor(document, use).find(isThis) ?? {}, more));

  return (
    <PictureSlot
      {...{ id, picture }}
      name={given.name ?? t(`slots.${use}.name`)}
      guidance={given.guidance ?? t(`slots.${use}.guidance`)}
      // A replacement may be the same picture framed anew, so it keeps its key and its exposures.
      onPicture={(file) =>
        picture ? amend({ file }) : change((one) => addPicture(one, draft.key, use, file))
      }
      onRemove={() =>
        remove(
          t("pictures.removed"),
          (document) => {
            document.exemplars = document.exemplars.filter((one) => !isThis(one));
            document.foils = document.foils.filter((one) => !isThis(one));
          },
          (document) => picture && addOnce(document, use, picture),
        )
      }
      onAlsoShows={(also_shows) => amend({ also_shows })}
    />
  );
}

function ExtraPictures() {
  const t = useTranslations("studio.slots");
  const { exemplars, foils, symbol } = useConceptDraft().document;
  const symbolSlot = useSingleSlot(
    "symbol",
    symbol,
    (symbol) => (one) => Object.assign(one, { symbol }),
  );
  const further = exemplars.filter(
    (one) => exemplars.find(({ role }) => role === one.role) !== one,
  );
  return (
    <>
      <PictureSlot {...symbolSlot} name={t("symbol.name")} guidance={t("symbol.guidance")} />
      {[...foils, undefined].slice(0, DRAFT_LIMITS.pictures).map((foil, at) => (
        <ListedSlot
          key={foil?.asset_key ?? "new"}
          use="foil"
          picture={foil}
          name={t("foil.name", { number: at + 1 })}
        />
      ))}
      {further.map((exemplar, at) => (
        <ListedSlot
          key={exemplar.asset_key}
          use={exemplar.role}
          picture={exemplar}
          name={`${t(`${exemplar.role}.name`)} (${at + 2})`}
        />
      ))}
      {exemplars.length < DRAFT_LIMITS.pictures && (
        <ListedSlot use="unfamiliar" name={t("another.name")} guidance={t("another.guidance")} />
      )}
    </>
  );
}

/** Fills the empty slots in order, framing each picture in turn. Cancel passes over one. */
function SeveralPictures({ empty }: { empty: readonly ExemplarRole[] }) {
  const t = useTranslations("studio");
  const toast = useToast();
  const { draft, change } = useConceptDraft();
  const send = useSendPicture();
  const [queue, setQueue] = useState<{ file: File; role: ExemplarRole }[]>([]);
  const [next] = queue;

  function choose(files: File[]): void {
    setQueue(empty.flatMap((role, at) => (files[at] ? [{ role, file: files[at] }] : [])));
    const count = files.length - empty.length;
    if (count > 0) toast({ message: t("pictures.spare", { count }) });
  }

  return (
    <>
      {empty.length > 1 && (
        <FilePicker multiple accept={PICTURE_TYPES} onChoose={choose}>
          {(open) => (
            <Button size="small" icon={Images} onPress={open}>
              {t("pictures.several")}
            </Button>
          )}
        </FilePicker>
      )}
      {next && (
        <CropDialog
          key={next.role}
          file={next.file}
          shape="card"
          title={t(`slots.${next.role}.name`)}
          description={t(`slots.${next.role}.guidance`)}
          send={async (chosen, framing) => {
            const file = await send(chosen, "card", framing);
            change((document) => addPicture(document, draft.key, next.role, file));
          }}
          onClose={() => setQueue((waiting) => waiting.filter((one) => one !== next))}
        />
      )}
    </>
  );
}
