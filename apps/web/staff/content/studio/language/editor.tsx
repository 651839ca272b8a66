import { DRAFT_LIMITS } from "@playpath/clinic/inputs";
import { Card, Switch, TextField } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useMemo, useState } from "react";
import { useDraftState, useLanguageDraft, useOpenDraft } from "../draft/context";
import type { EditorProps } from "../draft/workspace";
import { DirectionField } from "./direction-field";
import { missingIn, PartRow } from "./part-row";
import { SheetButtons } from "./sheet-buttons";
import { followingTwins } from "./twins";

function Progress() {
  const t = useTranslations("studio.translate");
  const { parts } = useOpenDraft().draft;
  const total = parts.reduce((sum, { english }) => sum + Object.keys(english).length, 0);
  const missing = useDraftState(
    ({ document }) => parts.flatMap((part) => missingIn(document, part)).length,
  );
  return (
    <div>
      <p className="mb-1.5 font-semibold text-sm">
        {t("progress", { done: total - missing, total })}
      </p>
      <div className="h-2 overflow-clip rounded-full bg-sunken">
        <div
          className="h-full bg-primary"
          style={{ width: `${(100 * (total - missing)) / total}%` }}
        />
      </div>
    </div>
  );
}

function About() {
  const t = useTranslations("studio.translate");
  const { document, change } = useLanguageDraft();
  return (
    <Card title={t("about")}>
      <div className="flex flex-col gap-4">
        <DirectionField
          value={document.direction}
          onChange={(direction) => change((one) => Object.assign(one, { direction }))}
        />
        <TextField
          label={t("source")}
          hint={t("sourceHint")}
          maxLength={DRAFT_LIMITS.line}
          value={document.source}
          onChange={(source) => change((one) => Object.assign(one, { source }))}
        />
      </div>
    </Card>
  );
}

export function LanguageEditor({ group, onGroup, sought }: EditorProps) {
  const t = useTranslations("studio.translate");
  const { parts } = useOpenDraft().draft;
  const [onlyMissing, setOnlyMissing] = useState(false);
  const [recording, setRecording] = useState(false);
  const onType = useMemo(() => followingTwins(parts), [parts]);
  return (
    <>
      <Card title={t("title")} description={t("lead")}>
        <div className="flex flex-col gap-4">
          <Progress />
          <SheetButtons />
          <div className="flex flex-wrap gap-x-8">
            <Switch label={t("onlyMissing")} isSelected={onlyMissing} onChange={setOnlyMissing} />
            <Switch label={t("recording")} isSelected={recording} onChange={setRecording} />
          </div>
        </div>
      </Card>
      {(["file", "concept"] as const).map((kind) => (
        <Card key={kind} flush title={t(`${kind}.title`)} description={t(`${kind}.lead`)}>
          <ul>
            {parts
              .filter((part) => part.kind === kind)
              .map((part) => (
                <PartRow
                  key={part.group}
                  {...{ part, onlyMissing, recording, onType }}
                  sought={sought?.key}
                  isOpen={part.group === group}
                  onToggle={() => onGroup(part.group === group ? null : part.group)}
                />
              ))}
          </ul>
        </Card>
      ))}
      <About />
    </>
  );
}
