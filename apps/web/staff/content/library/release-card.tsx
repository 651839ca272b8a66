import type { ReleaseKind } from "@playpath/game-core";
import { Badge, Button, Card, LinkButton } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { CircleCheck, CircleDashed, History, Pencil } from "lucide-react";
import { useRouter } from "next/navigation";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { type Concept, useLanguageName } from "@/shared/content/library";
import { useAction } from "@/shared/forms/form";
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

interface ReleaseCardProps {
  kind: ReleaseKind;
  title: string;
  release: Pick<Concept, "key" | "checksum" | "missingSignOffs">;
  credit?: string;
  children?: ReactNode;
}

export function ReleaseCard({
  kind,
  title,
  release: { key, checksum, missingSignOffs },
  credit,
  children,
}: ReleaseCardProps) {
  const t = useTranslations("content");
  const disciplines = useTranslations("reviews.disciplines");
  const format = useFormatter();
  const unreviewed = missingSignOffs.length > 0;
  return (
    <Card
      headingLevel={3}
      title={title}
      actions={
        unreviewed ? (
          <Badge tone="attention" icon={CircleDashed}>
            {t("unreviewed")}
          </Badge>
        ) : (
          <Badge tone="success" icon={CircleCheck}>
            {t("signedOff")}
          </Badge>
        )
      }
    >
      <div className="flex flex-col gap-4">
        {children}
        <dl className="flex flex-col gap-2 text-sm">
          {unreviewed && (
            <Fact term={t("missing")}>
              {format.list(
                missingSignOffs.map((discipline) => disciplines(discipline)),
                { type: "unit" },
              )}
            </Fact>
          )}
          {credit && <Fact term={t("credit")}>{credit}</Fact>}
          <Fact term={t("checksum")}>
            <code className="select-all break-all text-xs">{checksum}</code>
          </Fact>
        </dl>
        <ReleaseActions of={{ kind, key }} name={title} />
      </div>
    </Card>
  );
}

function Fact({ term, children }: { term: string; children: ReactNode }) {
  return (
    <div>
      <dt className="font-semibold">{term}</dt>
      <dd className="text-muted">{children}</dd>
    </div>
  );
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
        <Button
          size="small"
          icon={Pencil}
          isPending={edit.isPending}
          onPress={() => edit.mutate({ kind, key })}
        >
          {t(overview?.drafts.some(isThis) ? "continue" : "edit")}
          <span className="sr-only"> {name}</span>
        </Button>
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
