import { Button, Card } from "@playpath/ui";
import { PackageCheck, RefreshCw } from "lucide-react";
import { useTranslations } from "next-intl";
import { FailureNotice } from "@/shared/staff-pages/failure";
import { Checklist } from "./checklist";
import { useDraftState, useOpenDraft } from "./context";
import type { DraftField } from "./fields";
import { useDraftActions } from "./use-draft-actions";

export function ReleaseCard({ onGo }: { onGo: (field: DraftField) => void }) {
  const t = useTranslations("studio");
  const { draft } = useOpenDraft();
  const checklist = useDraftState((state) => state.checklist);
  const { release, catchUp } = useDraftActions();
  return (
    <Card title={t("checklist.title")} className="sm:p-5">
      <div className="-mx-2 px-2 lg:max-h-[calc(100dvh-26rem)] lg:overflow-y-auto">
        <Checklist onGo={onGo} />
      </div>
      <div className="mt-3 flex flex-col gap-3 border-t pt-4">
        <FailureNotice error={release.error ?? catchUp.error} />
        {checklist.some(({ code }) => code === "outdated") ? (
          <Button icon={RefreshCw} isPending={catchUp.isPending} onPress={() => catchUp.mutate()}>
            {t("release.catchUp")}
          </Button>
        ) : (
          <Button
            variant="primary"
            icon={PackageCheck}
            isDisabled={checklist.some(({ blocks }) => blocks)}
            isPending={release.isPending || release.data?.isLeaving}
            onPress={() => release.mutate()}
          >
            {t("release.action")}
          </Button>
        )}
        <p className="text-muted text-xs">{t(`release.${draft.document.kind}`)}</p>
      </div>
    </Card>
  );
}
