import type { ReleaseKind } from "@playpath/game-core";
import { Badge, LinkButton } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { History, Pencil } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { useLanguageName } from "@/shared/content/library";
import { ActionButton, useAction } from "@/shared/forms/form";
import { useProfile } from "@/shared/staff-pages/profile";
import { ExportButton } from "../packs/pack-dialog";
import { draftPath, releasesPath } from "../paths";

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
export function useOpeningDraft() {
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
