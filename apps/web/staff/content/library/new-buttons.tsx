import {
  keyFrom,
  type NewLanguageInput,
  newConceptInput,
  newLanguageInput,
} from "@playpath/clinic/inputs";
import { Button, Checkbox, ComboBox, LinkButton, Notice, TextField } from "@playpath/ui";
import { Languages, Package, Plus } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { useMemo, useState } from "react";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { useLibrary } from "@/shared/content/library";
import { FormDialog } from "@/shared/forms/dialogs";
import { useDraft, useSave } from "@/shared/forms/form";
import { useProfile } from "@/shared/staff-pages/profile";
import { PackDialog } from "../packs/pack-dialog";
import { draftPath } from "../paths";
import { CategoryField } from "../studio/concept/fields";
import { DirectionField, namedLanguages, usualDirection } from "../studio/language/tags";
import { useDraftName, useOpeningDraft, useStudio } from "./release-card";

export function NewButtons() {
  const t = useTranslations("studio");
  const packs = useTranslations("packs");
  const { isAdmin } = useProfile();
  const [adding, setAdding] = useState<"pack" | "concept" | "language">();
  const close = () => setAdding(undefined);
  if (!isAdmin) return null;
  return (
    <>
      <Button icon={Package} onPress={() => setAdding("pack")}>
        {packs("open")}
      </Button>
      <Button icon={Languages} onPress={() => setAdding("language")}>
        {t("newLanguage.title")}
      </Button>
      <Button variant="primary" icon={Plus} onPress={() => setAdding("concept")}>
        {t("newConcept.title")}
      </Button>
      {adding === "pack" && <PackDialog onClose={close} />}
      {adding === "concept" && <NewConceptDialog onClose={close} />}
      {adding === "language" && <NewLanguageDialog onClose={close} />}
    </>
  );
}

type Listed = Outputs["studio"]["overview"]["drafts"][number];

/** Offers the open draft that a new one would clash with. */
function AlreadyDrafted({ draft }: { draft: Listed }) {
  const t = useTranslations("studio.alreadyDrafted");
  const nameOf = useDraftName();
  return (
    <Notice
      tone="attention"
      action={
        <LinkButton size="small" href={draftPath(draft.id)}>
          {t("open")}
        </LinkButton>
      }
    >
      {t("body", { kind: draft.kind, name: nameOf(draft) })}
    </Notice>
  );
}

function NewConceptDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslations("studio.newConcept");
  const library = useLibrary();
  const form = useDraft(newConceptInput, { name: "", category: "" });
  const start = useSave(useTRPC().studio.startConcept, useOpeningDraft());
  const wanted = keyFrom(form.values.name);
  const namesake = useStudio()?.drafts.find(
    ({ kind, key, label }) =>
      kind === "concept" && wanted && [key, keyFrom(label)].includes(wanted),
  );
  return (
    <FormDialog
      title={t("title")}
      description={t("lead")}
      onClose={onClose}
      submitLabel={t("submit")}
      saving={start}
      onSubmit={() => form.submit(start.mutate)}
      autoComplete="off"
    >
      <div className="flex flex-col gap-4">
        <TextField {...form.field("name")} label={t("name")} hint={t("nameHint")} autoFocus />
        {namesake && !start.isPending && <AlreadyDrafted draft={namesake} />}
        <CategoryField {...form.field("category")} concepts={library.data?.concepts ?? []} />
      </div>
    </FormDialog>
  );
}

const BLANK: NewLanguageInput = { language: "", direction: "ltr" };

function NewLanguageDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslations("studio.newLanguage");
  const locale = useLocale();
  const options = useMemo(() => namedLanguages(locale), [locale]);
  const [byTag, setByTag] = useState(false);
  const form = useDraft(newLanguageInput, BLANK);
  const start = useSave(useTRPC().studio.startLanguage, useOpeningDraft());
  const namesake = useStudio()?.drafts.find(
    ({ kind, key }) => kind === "locale" && key === form.values.language,
  );

  const { value, error } = form.field("language");
  const language = {
    value,
    error: error && t(byTag ? "badTag" : "needed"),
    onChange(tag: string) {
      form.field("language").onChange(tag);
      form.field("direction").onChange(usualDirection(tag));
    },
  };
  return (
    <FormDialog
      title={t("title")}
      description={t("lead")}
      onClose={onClose}
      submitLabel={t("submit")}
      saving={start}
      onSubmit={() => form.submit(start.mutate)}
      autoComplete="off"
    >
      <div className="flex flex-col gap-4">
        {byTag ? (
          <TextField {...language} label={t("tag")} hint={t("tagHint")} />
        ) : (
          <ComboBox {...language} label={t("name")} options={options} emptyMessage={t("noMatch")} />
        )}
        {namesake && !start.isPending && <AlreadyDrafted draft={namesake} />}
        <Checkbox label={t("byTag")} isSelected={byTag} onChange={setByTag} />
        <DirectionField {...form.field("direction")} />
      </div>
    </FormDialog>
  );
}
