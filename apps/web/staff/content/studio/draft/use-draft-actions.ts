import { useToast } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useTRPCClient } from "@/shared/api/trpc";
import { releasesPath } from "../../paths";
import { CONTENT_PATH } from "../paths";
import { useOpenDraft } from "./context";

/** Each waits for what has been typed to be saved, and acts on exactly that. */
export function useDraftActions() {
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
