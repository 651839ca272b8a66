import { Card, Notice, Tabs } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { type ComponentType, useEffect, useState } from "react";
import { Checklist } from "./checklist";
import { type DraftField, focusField } from "./fields";
import { DraftPreview } from "./preview";
import { ReleaseCard } from "./release-card";
import { SaveFailure } from "./save-status";

export interface EditorProps {
  /** The group of words that is open: a language of a concept, or a part of a language. */
  group: string | null;
  onGroup: (group: string | null) => void;
  /** The field that the checklist last led to. */
  sought: DraftField | null;
}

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
export function Showroom() {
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
