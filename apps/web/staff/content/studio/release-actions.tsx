import type { ReleaseKind } from "@playpath/game-core";
import { Badge, Button, LinkButton } from "@playpath/ui";
import { useMutation, useQuery } from "@tanstack/react-query";
import { History, Pencil } from "lucide-react";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { useFailureToast } from "@/shared/staff-pages/failure";
import { useProfile } from "@/shared/staff-pages/profile";
import { ExportPackButton } from "../packs/pack-buttons";
import { releasesPath } from "../paths";
import { useOpeningDraft } from "./use-opening-draft";

export interface Named {
  readonly kind: ReleaseKind;
  readonly key: string;
}

/** The ways on from a released concept or language. */
export function ReleaseActions({ of: { kind, key }, name }: { of: Named; name: string }) {
  const t = useTranslations("studio");
  const { studio } = useTRPC();
  const { isAdmin } = useProfile();
  const overview = useQuery(studio.overview.queryOptions()).data;
  const edit = useMutation(
    studio.startEdit.mutationOptions({ ...useOpeningDraft(), onError: useFailureToast() }),
  );
  const isThis = (one: Named) => one.kind === kind && one.key === key;
  const exportable = isAdmin && !overview?.withdrawn.some(isThis);
  // A language takes with it the concepts, which hold its words for them.
  const isExported = (one: Named) => isThis(one) || (kind === "locale" && one.kind === "concept");
  return (
    <div className="flex flex-wrap items-center gap-2">
      {isAdmin && (
        <Button
          size="small"
          icon={Pencil}
          isPending={edit.isPending || edit.isSuccess}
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
      {exportable && <ExportPackButton of={{ kind, key }} name={name} />}
      {exportable && overview?.inReview.some(isExported) && (
        <ExportPackButton of={{ kind, key, releases: "newest" }} name={name} />
      )}
      {overview?.inReview.some(isThis) && <Badge tone="info">{t("inReview")}</Badge>}
    </div>
  );
}
