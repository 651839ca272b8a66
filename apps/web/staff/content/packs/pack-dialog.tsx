import type { PackImport, PackPreview } from "@playpath/clinic";
import { ARCHIVE_LIMITS, type PackExportInput } from "@playpath/clinic/inputs";
import {
  Badge,
  Button,
  Checkbox,
  Dialog,
  DialogActions,
  FileDrop,
  Notice,
  useToast,
} from "@playpath/ui";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { type ComponentProps, useState } from "react";
import { RouteRefusal, saveFile, sendFile } from "@/shared/api/files";
import { useTRPC } from "@/shared/api/trpc";
import { useLanguageName } from "@/shared/content/library";
import { ActionButton, tickFor } from "@/shared/forms/form";
import { FailureNotice, useFailureToast } from "@/shared/staff-pages/load-states";

const NAMED = 6;
const PROBLEMS_SHOWN = 20;

/** The first few of a list that may be thousands long. */
function useSomeOf() {
  const t = useTranslations("packs");
  const format = useFormatter();
  return (items: readonly string[]) =>
    format.list(
      items.length > NAMED
        ? [...items.slice(0, NAMED - 1), t("others", { count: items.length - NAMED + 1 })]
        : items,
    );
}

interface PackEntryProps {
  entry: PackPreview["entries"][number];
  tick: ReturnType<typeof tickFor>;
}

function PackEntry({ entry, tick }: PackEntryProps) {
  const t = useTranslations("packs");
  const someOf = useSomeOf();
  const languageName = useLanguageName();
  const { kind, label, effect, checksum, problems, notes } = entry;

  const itemsOf = ({ code, items }: (typeof notes)[number]) =>
    code === "untranslated" || code === "stale_translations" ? items.map(languageName) : items;

  if (problems.length > 0 || !effect) {
    const more = problems.length - PROBLEMS_SHOWN;
    return (
      <Notice tone="danger" title={t("faulty", { name: label })}>
        <ul className="list-disc ps-4">
          {problems.slice(0, PROBLEMS_SHOWN).map((problem) => (
            <li key={problem}>{problem}</li>
          ))}
          {more > 0 && <li>{t("others", { count: more })}</li>}
        </ul>
      </Notice>
    );
  }
  return (
    <div className="wrap-anywhere rounded-base border px-4 py-3">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <Checkbox
          className="font-semibold"
          label={kind === "locale" ? languageName(label) : label}
          {...tick}
        />
        <Badge tone={effect === "new" ? "primary" : "attention"}>{t(`effects.${effect}`)}</Badge>
      </div>
      <ul className="flex flex-col gap-1 ps-9 text-muted text-sm">
        <li>{t("checksum", { start: checksum.slice(0, 12) })}</li>
        {notes.map((note) => (
          <li key={note.code}>{t(`notes.${note.code}`, { items: someOf(itemsOf(note)) })}</li>
        ))}
      </ul>
    </div>
  );
}

const LIMITS = { megabytes: ARCHIVE_LIMITS.bytes / 1e6, entries: ARCHIVE_LIMITS.entries };

interface PackReviewProps {
  file: File;
  preview: PackPreview;
  onBack: () => void;
  onDone: () => void;
}

function PackReview({ file, preview: { entries, strays }, onBack, onDone }: PackReviewProps) {
  const t = useTranslations("packs");
  const toast = useToast();
  const someOf = useSomeOf();
  const faulty = entries.filter(({ problems }) => problems.length > 0);
  const sound = entries.filter(({ problems }) => problems.length === 0);
  const changes = sound.filter(({ effect }) => effect !== "unchanged");
  const unchanged = sound.filter(({ effect }) => effect === "unchanged");
  const ids = changes.map(({ id }) => id);
  const [ticked, setTicked] = useState(ids);
  const ticks = { value: ticked, onChange: setTicked };
  const count = ticked.length;
  const unticked = ids.filter((id) => !ticked.includes(id));
  const leaveOut = [...unticked, ...faulty.map(({ id }) => id)].join("\n");

  const importing = useMutation({
    mutationFn: (leaveOut: string) => sendFile<PackImport>("/api/packs/import", file, { leaveOut }),
    onSuccess({ published }) {
      const waiting = published.filter(({ playing }) => !playing).length;
      toast({ message: t("done", { count: published.length, waiting }) });
      onDone();
    },
  });

  return (
    <div className="flex flex-col gap-4">
      <h3 className="wrap-anywhere font-bold">{file.name}</h3>
      {[...faulty, ...changes].map((entry) => (
        <PackEntry key={entry.dir} entry={entry} tick={tickFor(ticks, entry.id)} />
      ))}
      {unchanged.length > 0 && (
        <Notice tone="success" title={t("unchanged", { count: unchanged.length })}>
          {someOf(unchanged.map(({ label }) => label))}
        </Notice>
      )}
      {strays.length > 0 && (
        <p className="wrap-anywhere text-muted text-sm">
          {t("notes.ignored", { items: someOf(strays) })}
        </p>
      )}
      {changes.length > 0 && <p className="text-sm">{t("signOffs")}</p>}
      <DialogActions>
        <FailureNotice error={importing.error} className="w-full" />
        <Button autoFocus onPress={onBack}>
          {t("another")}
        </Button>
        <ActionButton
          variant="primary"
          isDisabled={count === 0}
          action={importing}
          input={leaveOut}
        >
          {t("import", { count })}
        </ActionButton>
      </DialogActions>
    </div>
  );
}

export function PackDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslations("packs");
  const inReview = useQuery(useTRPC().studio.overview.queryOptions()).data?.inReview ?? [];
  const read = useMutation({
    async mutationFn(file: File) {
      if (file.size > ARCHIVE_LIMITS.bytes) throw new RouteRefusal(t("tooLarge", LIMITS));
      return sendFile<PackPreview>("/api/packs/preview", file);
    },
  });
  return (
    <Dialog title={t("title")} description={!read.isSuccess && t("description")} onClose={onClose}>
      {read.isSuccess ? (
        <PackReview
          file={read.variables}
          preview={read.data}
          onBack={read.reset}
          onDone={onClose}
        />
      ) : (
        <div className="flex flex-col gap-4">
          <FailureNotice error={read.error} title={t("refused")} />
          <FileDrop
            label={t("drop")}
            hint={t("limits", LIMITS)}
            chooseLabel={t("choose")}
            accept={[".zip"]}
            isPending={read.isPending}
            onFile={read.mutate}
          />
          <div className="flex flex-wrap items-center justify-between gap-3">
            <p className="min-w-0 flex-1 basis-56 text-muted text-sm">{t("exportHint")}</p>
            <ExportButton of={{}}>{t("exportAll")}</ExportButton>
            {inReview.length > 0 && (
              <ExportButton of={{ releases: "newest" }}>{t("exportInReview")}</ExportButton>
            )}
          </div>
        </div>
      )}
    </Dialog>
  );
}

/** Fetched, not linked to: a browser would save a refusal as a file, or hide its cause. */
async function downloadPack(input: PackExportInput): Promise<void> {
  const response = await fetch(`/api/packs/export?${new URLSearchParams(input)}`);
  if (!response.ok) throw new RouteRefusal((await response.json()).message);
  const name = /filename="(.+?)"/.exec(response.headers.get("content-disposition") ?? "")?.[1];
  saveFile(await response.blob(), name);
}

/** Saves one concept or language, or all of them, as a pack. */
export function ExportButton({
  of,
  ...button
}: { of: PackExportInput } & ComponentProps<typeof Button>) {
  const download = useMutation({ mutationFn: downloadPack, onError: useFailureToast() });
  return <ActionButton {...button} icon={Download} action={download} input={of} />;
}
