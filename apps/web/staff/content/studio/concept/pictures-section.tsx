import { EXEMPLAR_ROLES } from "@playpath/game-core/language";
import { Card, Disclosure } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useConceptDraft } from "../draft/context";
import { fieldId } from "../draft/fields";
import { ExemplarSlot } from "./exemplar-slot";
import { ExtraPictures } from "./extra-pictures";
import { SeveralPictures } from "./several-pictures";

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
          <ExemplarSlot
            key={role}
            id={fieldId({ section: "pictures", key: role })}
            use={role}
            exemplar={firstOf(role)}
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
