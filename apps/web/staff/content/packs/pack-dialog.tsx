import type { PackImport, PackPreview } from "@playpath/clinic";
import { ARCHIVE_LIMITS } from "@playpath/clinic/inputs";
import { Button, Dialog, DialogActions, FileDrop, Notice, useToast } from "@playpath/ui";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { RouteRefusal, sendFile } from "@/shared/api/send-file";
import { useTRPC } from "@/shared/api/trpc";
import { FailureNotice } from "@/shared/staff-pages/failure";
import { PackEntry, useSomeOf } from "./pack-entry";
import { usePackExport } from "./use-pack-export";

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
  const [unticked, setUnticked] = useState<string[]>([]);
  const faulty = entries.filter(({ problems }) => problems.length > 0);
  const sound = entries.filter(({ problems }) => problems.length === 0);
  const changes = sound.filter(({ effect }) => effect !== "unchanged");
  const unchanged = sound.filter(({ effect }) => effect === "unchanged");
  const count = changes.length - unticked.length;
  const leaveOut = [...unticked, ...faulty.map(({ id }) => id)].join("\n");

  const importing = useMutation({
    mutationFn: () => sendFile<PackImport>("/api/packs/import", file, { leaveOut }),
    onSuccess({ published }) {
      const waiting = published.filter(({ playing }) => !playing).length;
      toast({ message: t("done", { count: published.length, waiting }) });
      onDone();
    },
  });
  const tick = (id: string, isTicked: boolean) =>
    setUnticked((ids) => (isTicked ? ids.filter((one) => one !== id) : [...ids, id]));

  return (
    <div className="flex flex-col gap-4">
      <h3 className="wrap-anywhere font-bold">{file.name}</h3>
      {[...faulty, ...changes].map((entry) => (
        <PackEntry
          key={entry.dir}
          entry={entry}
          isTicked={!unticked.includes(entry.id)}
          onTick={(isTicked) => tick(entry.id, isTicked)}
        />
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
        <Button
          variant="primary"
          isDisabled={count === 0}
          isPending={importing.isPending}
          onPress={() => importing.mutate()}
        >
          {t("import", { count })}
        </Button>
      </DialogActions>
    </div>
  );
}

export function PackDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslations("packs");
  const download = usePackExport();
  const downloadNewest = usePackExport();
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
            <Button
              icon={Download}
              isPending={download.isPending}
              onPress={() => download.mutate({})}
            >
              {t("exportAll")}
            </Button>
            {inReview.length > 0 && (
              <Button
                icon={Download}
                isPending={downloadNewest.isPending}
                onPress={() => downloadNewest.mutate({ releases: "newest" })}
              >
                {t("exportInReview")}
              </Button>
            )}
          </div>
        </div>
      )}
    </Dialog>
  );
}
