import {
  keyFrom,
  type NewLanguageInput,
  newConceptInput,
  newLanguageInput,
} from "@playpath/clinic/inputs";
import type { ReleaseKind } from "@playpath/game-core";
import { Badge, Button, Checkbox, ComboBox, LinkButton, Notice, TextField } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { History, Languages, Package, Pencil, Plus } from "lucide-react";
import { useRouter } from "next/navigation";
import { useLocale, useTranslations } from "next-intl";
import { type ComponentProps, useMemo, useState } from "react";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { useLanguageName, useLibrary } from "@/shared/content/library";
import { FormDialog } from "@/shared/forms/dialogs";
import { ActionButton, useAction, useDraft, useSave } from "@/shared/forms/form";
import { useProfile } from "@/shared/staff-pages/profile";
import { ExportButton, PackDialog } from "../packs/pack-dialog";
import { draftPath, releasesPath } from "../paths";
import { CategoryField } from "../studio/concept/fields";
import { DirectionField, namedLanguages, usualDirection } from "../studio/language/tags";

interface Named {
  readonly kind: ReleaseKind;
  readonly key: string;
}

/** The clinic's drafts, and what is in review or withdrawn. */
export const useStudio = () => useQuery(useTRPC().studio.overview.queryOptions()).data;

export function useDraftName() {
  const languageName = useLanguageName();
  return ({ kind, key, label }: Named & { label: string }) =>
    kind === "locale" ? languageName(key) : label;
}

/** The options of a change that starts a draft, and then opens it. */
function useOpeningDraft() {
  const router = useRouter();
  return {
    staysPending: true,
    onSuccess: ({ draftId }: { draftId: string }) => router.push(draftPath(draftId)),
  };
}

/** The ways on from a released concept or language. */
export function ReleaseActions({ of: { kind, key }, name }: { of: Named; name: string }) {
  const t = useTranslations("studio");
  const packs = useTranslations("packs");
  const { isAdmin } = useProfile();
  const overview = useStudio();
  const edit = useAction(useTRPC().studio.startEdit, useOpeningDraft());
  const isThis = (one: Named) => one.kind === kind && one.key === key;
  const exportable = isAdmin && !overview?.withdrawn.some(isThis);
  // A language takes with it the concepts, which hold its words for them.
  const isExported = (one: Named) => isThis(one) || (kind === "locale" && one.kind === "concept");
  const exportButton = (label: "export" | "exportInReview", releases?: "newest") => (
    <ExportButton size="small" variant="plain" of={{ kind, key, ...(releases && { releases }) }}>
      {packs(label)}
      <span className="sr-only"> {name}</span>
    </ExportButton>
  );
  return (
    <div className="flex flex-wrap items-center gap-2">
      {isAdmin && (
        <ActionButton size="small" icon={Pencil} action={edit} input={{ kind, key }}>
          {t(overview?.drafts.some(isThis) ? "continue" : "edit")}
          <span className="sr-only"> {name}</span>
        </ActionButton>
      )}
      <LinkButton size="small" variant="plain" icon={History} href={releasesPath({ kind, key })}>
        {t("history")}
        <span className="sr-only">: {name}</span>
      </LinkButton>
      {exportable && exportButton("export")}
      {exportable &&
        overview?.inReview.some(isExported) &&
        exportButton("exportInReview", "newest")}
      {overview?.inReview.some(isThis) && <Badge tone="info">{t("inReview")}</Badge>}
    </div>
  );
}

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
    <Notice tone="attention" button={{ label: t("open"), href: draftPath(draft.id) }}>
      {t("body", { kind: draft.kind, name: nameOf(draft) })}
    </Notice>
  );
}

interface StartDialogProps extends Omit<ComponentProps<typeof FormDialog>, "title"> {
  of: "newConcept" | "newLanguage";
}

function StartDialog({ of, children, ...form }: StartDialogProps) {
  const t = useTranslations(`studio.${of}`);
  const words = { title: t("title"), description: t("lead"), submitLabel: t("submit") };
  return (
    <FormDialog {...form} {...words} autoComplete="off">
      <div className="flex flex-col gap-4">{children}</div>
    </FormDialog>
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
    <StartDialog of="newConcept" {...form.sentTo(start)} onClose={onClose}>
      <TextField {...form.field("name")} label={t("name")} hint={t("nameHint")} autoFocus />
      {namesake && !start.isPending && <AlreadyDrafted draft={namesake} />}
      <CategoryField {...form.field("category")} concepts={library.data?.concepts ?? []} />
    </StartDialog>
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
    <StartDialog of="newLanguage" {...form.sentTo(start)} onClose={onClose}>
      {byTag ? (
        <TextField {...language} label={t("tag")} hint={t("tagHint")} />
      ) : (
        <ComboBox {...language} label={t("name")} options={options} emptyMessage={t("noMatch")} />
      )}
      {namesake && !start.isPending && <AlreadyDrafted draft={namesake} />}
      <Checkbox label={t("byTag")} isSelected={byTag} onChange={setByTag} />
      <DirectionField {...form.field("direction")} />
    </StartDialog>
  );
}
