import { Button, Card, Dialog, DialogActions, useToast } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { PackageCheck, RefreshCw, Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPCClient } from "@/shared/api/trpc";
import { FailureNotice } from "@/shared/staff-pages/failure";
import { CONTENT_PATH, releasesPath } from "../../paths";
import { Checklist } from "./checklist";
import { type DraftField, useDraftState, useOpenDraft } from "./open-draft";

/** Each waits for what has been typed to be saved, and acts on exactly that. */
function useDraftActions() {
  const t = useTranslations("studio");
  const { studio } = useTRPCClient();
  const router = useRouter();
  const toast = useToast();
  const { draft, autosave } = useOpenDraft();
  const draftId = draft.id;
  const seen = async () => ({ draftId, revision: await autosave.flush() });
  async function reload(): Promise<void> {
    const latest = await studio.draft.query({ draftId });
    // Typing may have gone on meanwhile.
    if (autosave.state().unsaved) autosave.mergeWith(latest);
    else autosave.adopt(latest);
  }

  const release = useMutation({
    async mutationFn() {
      const { published, draftRemains } = await studio.release.mutate(await seen());
      const waiting = published.filter(({ playing }) => !playing).length;
      toast({ message: t("release.done", { waiting, remains: String(draftRemains) }) });
      if (draftRemains) await reload();
      else router.replace(releasesPath({ kind: draft.document.kind, key: draft.key }));
      return { isLeaving: !draftRemains };
    },
    // The checklist may have changed with someone else's release.
    onError: () => (autosave.state().unsaved ? undefined : reload().catch(() => undefined)),
  });
  const catchUp = useMutation({
    async mutationFn() {
      await studio.catchUp.mutate(await seen());
      await reload();
    },
  });
  const discard = useMutation({
    async mutationFn() {
      await studio.discard.mutate(await seen());
      toast({ message: t("discard.done") });
      router.replace(CONTENT_PATH);
    },
  });
  return { release, catchUp, discard };
}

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

/** It asks first, because the draft's photographs are deleted for good. */
export function DiscardButton() {
  const t = useTranslations("studio.discard");
  const [asking, setAsking] = useState(false);
  const { discard } = useDraftActions();
  const close = () => setAsking(false);
  return (
    <>
      <Button variant="plain" icon={Trash2} onPress={() => setAsking(true)}>
        {t("action")}
      </Button>
      {asking && (
        <Dialog size="small" title={t("title")} onClose={close}>
          <p>{t("body")}</p>
          <DialogActions>
            <FailureNotice error={discard.error} className="w-full" />
            <Button onPress={close}>{t("keep")}</Button>
            <Button
              variant="danger"
              isPending={discard.isPending || discard.isSuccess}
              onPress={() => discard.mutate()}
            >
              {t("action")}
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  );
}
