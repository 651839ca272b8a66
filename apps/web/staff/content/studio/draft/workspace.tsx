import { Button, Card, Notice, Tabs } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ComponentType, useEffect, useState } from "react";
import { useTRPCClient } from "@/shared/api/trpc";
import { FailureNotice, failureCode, useFailureToast } from "@/shared/staff-pages/load-states";
import { Checklist, ReleaseCard } from "./checklist";
import {
  type DraftField,
  type EditorProps,
  focusField,
  useDraftState,
  useOpenDraft,
} from "./open-draft";
import { DraftPreview } from "./preview";

export function Workspace({ Editor }: { Editor: ComponentType<EditorProps> }) {
  const t = useTranslations("studio.tabs");
  const [group, setGroup] = useState<string | null>(null);
  const [sought, setSought] = useState<DraftField | null>(null);

  function go(field: DraftField): void {
    if (field.section === "words") setGroup(field.group);
    setSought({ ...field });
  }
  useEffect(() => {
    // A frame later, the tab or the part that holds the field has opened.
    const frame = requestAnimationFrame(() => sought && focusField(sought));
    return () => cancelAnimationFrame(frame);
  }, [sought]);

  const editing = (
    <div className="grid items-start gap-6 lg:grid-cols-[1fr_18rem] xl:grid-cols-[1fr_20rem]">
      <div className="flex min-w-0 flex-col gap-6">
        <Editor group={group} onGroup={setGroup} sought={sought} />
      </div>
      <div className="min-w-0 lg:sticky lg:top-4">
        <ReleaseCard onGo={go} />
      </div>
    </div>
  );
  return (
    <>
      <SaveFailure />
      <Tabs
        label={t("label")}
        tabs={[
          { id: "edit", label: t("edit"), content: editing },
          { id: "preview", label: t("preview"), content: <DraftPreview /> },
        ]}
      />
    </>
  );
}

/** For staff who are not admins. */
export function ReadOnlyDraft() {
  const t = useTranslations("studio");
  return (
    <div className="flex flex-col gap-6">
      <Notice>{t("lookOnly")}</Notice>
      <DraftPreview />
      <Card title={t("checklist.title")}>
        <Checklist />
      </Card>
    </div>
  );
}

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
function SaveFailure() {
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
          button={{ label: t("common.retry"), onPress: autosave.saveNow }}
        />
      )}
    </div>
  );
}
