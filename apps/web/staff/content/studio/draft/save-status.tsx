import { Button, Notice } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPCClient } from "@/shared/api/trpc";
import { FailureNotice, failureCode, useFailureToast } from "@/shared/staff-pages/failure";
import { useDraftState, useOpenDraft } from "./context";

export function SaveStatus() {
  const t = useTranslations("studio.saving");
  const status = useDraftState(({ unsaved, failure }) => {
    if (failure) return "failed";
    return unsaved ? "saving" : "saved";
  });
  return <span data-save-status={status}>{t(status)}</span>;
}

function Conflict() {
  const t = useTranslations("studio.conflict");
  const { studio } = useTRPCClient();
  const { draft, autosave } = useOpenDraft();
  const settle = useMutation({
    mutationFn: async (how: "mergeWith" | "adopt") =>
      autosave[how](await studio.draft.query({ draftId: draft.id })),
    onError: useFailureToast(),
  });
  return (
    <Notice tone="danger" title={t("title")}>
      <p>{t("body")}</p>
      <div className="mt-3 flex flex-wrap gap-2">
        {(["mergeWith", "adopt"] as const).map((how) => (
          <Button
            key={how}
            size="small"
            isPending={settle.isPending && settle.variables === how}
            onPress={() => settle.mutate(how)}
          >
            {t(how)}
          </Button>
        ))}
      </div>
    </Notice>
  );
}

/** It stays in view, since whatever is typed below it is not being kept. */
export function SaveFailure() {
  const t = useTranslations();
  const { autosave } = useOpenDraft();
  const failure = useDraftState((state) => state.failure);
  if (!failure) return null;
  return (
    <div className="sticky top-16 z-20 mb-4 rounded-base shadow-soft lg:top-2">
      {failureCode(failure) === "CONFLICT" ? (
        <Conflict />
      ) : (
        <FailureNotice
          error={failure}
          title={t("studio.saving.failed")}
          action={
            <Button size="small" onPress={autosave.saveNow}>
              {t("common.retry")}
            </Button>
          }
        />
      )}
    </div>
  );
}
