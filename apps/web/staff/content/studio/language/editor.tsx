import type { TranslationSheet } from "@playpath/clinic";
import { DRAFT_LIMITS, type DraftDocument } from "@playpath/clinic/inputs";
import { sumOf } from "@playpath/game-core";
import { Badge, Button, Card, Switch, TextField } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { Check, ChevronDown, Download, Upload } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { useMemo, useState } from "react";
import { sendFile } from "@/shared/api/files";
import { Picture } from "@/shared/content/library";
import { ActionButton, useUndoToast } from "@/shared/forms/form";
import { FailureNotice } from "@/shared/staff-pages/load-states";
import { draftApiPath } from "../../paths";
import { FilePicker } from "../../pictures/file-picker";
import {
  type EditorProps,
  fieldId,
  lineAt,
  useDraftState,
  useLanguageDraft,
  useNames,
  useOpenDraft,
} from "../draft/open-draft";
import { LineField } from "../words/line-field";
import { fillingRepeats, type Part } from "./repeats";
import { DirectionField } from "./tags";

/** The way out to a translator, and back. */
function SheetButtons() {
  const t = useTranslations("studio.sheet");
  const encodingName = useTranslations("roster.encodings");
  const toast = useUndoToast();
  const { draft, autosave } = useOpenDraft();
  const path = draftApiPath(draft.id, "sheet");

  const write = (lines: TranslationSheet["lines"]) =>
    autosave.change((document) => {
      for (const line of lines) lineAt(document, line).text = line.text;
    });

  const download = useMutation({
    async mutationFn(href: string) {
      await autosave.flush();
      Object.assign(document.createElement("a"), { href, download: "" }).click();
    },
  });
  const upload = useMutation({
    async mutationFn(file: File) {
      const { lines, unknown, encoding } = await sendFile<TranslationSheet>(path, file);
      const { words } = autosave.state().document;
      const before = lines.map((line) => ({
        ...line,
        text: words[line.group]?.[line.stringKey]?.text ?? "",
      }));
      const count = lines.filter(({ text }, at) => text !== before[at]?.text).length;
      write(lines);
      const taken = t("taken", { count, unknown });
      const message =
        encoding && !encoding.startsWith("utf")
          ? `${taken} ${t("readAs", { encoding: encodingName(encoding) })}`
          : taken;
      toast(message, count > 0 ? () => write(before) : null);
    },
  });

  return (
    <>
      <div className="flex flex-wrap gap-2">
        <ActionButton size="small" icon={Download} action={download} input={path}>
          {t("download")}
        </ActionButton>
        <FilePicker
          accept=".csv,.xlsx,.tsv,.txt"
          onChoose={([file]) => file && upload.mutate(file)}
        >
          {(open) => (
            <Button size="small" icon={Upload} isPending={upload.isPending} onPress={open}>
              {t("upload")}
            </Button>
          )}
        </FilePicker>
      </div>
      <FailureNotice error={upload.error} />
    </>
  );
}

const missingIn = ({ words }: DraftDocument, { group, english }: Part) =>
  Object.keys(english).filter((key) => !words[group]?.[key]?.text.trim());

/** Of the pages' own strings, only a concept game's feedback is played from a recording. */
const isSpoken = (part: Part, key: string) =>
  part.kind === "concept" || key.startsWith("game.feedback.");

interface LinesProps {
  part: Part;
  onlyMissing: boolean;
  recording: boolean;
  /** The key of a line to show whatever the filter. */
  sought: string | undefined;
  onType: ReturnType<typeof fillingRepeats>;
}

function Lines({ part, onlyMissing, recording, sought, onType }: LinesProps) {
  const t = useTranslations("studio.translate");
  const { draft, autosave } = useOpenDraft();
  const direction = useDraftState(({ document }) =>
    document.kind === "locale" ? document.direction : "ltr",
  );
  // Taken once, so that a line does not vanish at its first letter.
  const [missing] = useState(() => missingIn(autosave.state().document, part));
  const shown = Object.entries(part.english).filter(
    ([key]) => !onlyMissing || missing.includes(key) || key === sought,
  );
  return (
    <div className="flex flex-col gap-3 px-4 pt-1 pb-5 sm:px-6">
      {shown.length === 0 && <p className="text-muted">{t("nothingMissing")}</p>}
      {shown.map(([key, english]) => (
        <LineField
          key={key}
          sideBySide
          group={part.group}
          stringKey={key}
          label={english}
          language={draft.key}
          recordable={recording && isSpoken(part, key)}
          {...{ english, direction, onType }}
        />
      ))}
    </div>
  );
}

function PartRow(props: LinesProps & { isOpen: boolean; onToggle: () => void }) {
  const { isOpen, onToggle, ...lines } = props;
  const t = useTranslations("studio");
  const names = useNames();
  const { concepts } = useOpenDraft().draft;
  const { part } = lines;
  const missing = useDraftState(({ document }) => missingIn(document, part).length);
  if (lines.onlyMissing && missing === 0 && !isOpen) return null;
  return (
    <li id={fieldId({ section: "words", group: part.group })} className="border-t">
      <h3>
        <button
          type="button"
          aria-expanded={isOpen}
          onClick={onToggle}
          className="group focus-visible:focus-ring-inset flex min-h-14 w-full cursor-pointer items-center gap-3 px-4 py-2 text-start transition-colors hover:bg-paper sm:px-6"
        >
          {part.kind === "concept" && (
            <Picture
              sha256={concepts.find(({ key }) => key === part.group)?.picture}
              className="size-10"
            />
          )}
          <span className="min-w-0 flex-1 font-semibold">{names.group(part.group)}</span>
          {missing === 0 ? (
            <Badge tone="success" icon={Check}>
              {t("translate.complete")}
            </Badge>
          ) : (
            <Badge tone={part.required ? "attention" : "neutral"}>
              {t("words.missing", { count: missing })}
            </Badge>
          )}
          <ChevronDown
            size={18}
            className="shrink-0 text-muted transition-transform group-aria-expanded:rotate-180"
          />
        </button>
      </h3>
      {isOpen && <Lines key={String(lines.onlyMissing)} {...lines} />}
    </li>
  );
}

function Progress() {
  const t = useTranslations("studio.translate");
  const { parts } = useOpenDraft().draft;
  const total = sumOf(parts, ({ english }) => Object.keys(english).length);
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
  const games = useFormatter().list(useNames().activities);
  const [onlyMissing, setOnlyMissing] = useState(false);
  const [recording, setRecording] = useState(false);
  const onType = useMemo(() => fillingRepeats(parts), [parts]);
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
        <Card
          key={kind}
          flush
          title={t(`${kind}.title`)}
          description={t(`${kind}.lead`, { games })}
        >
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
