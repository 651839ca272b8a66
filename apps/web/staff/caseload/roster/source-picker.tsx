import { ROSTER_LIMITS } from "@playpath/clinic/inputs";
import { Button, Card, FileDrop, Form, TextField } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { useTranslations } from "next-intl";
import { RouteRefusal } from "@/shared/api/send-file";
import { FailureNotice } from "@/shared/staff-pages/failure";
import { COLUMNS } from "./learner-rows";
import { fetchPreview, type Source } from "./use-roster";

const LIMITS = { megabytes: ROSTER_LIMITS.bytes / 1e6, rows: ROSTER_LIMITS.rows };

interface SourcePickerProps {
  pasted: string;
  onPaste: (text: string) => void;
  onRead: (source: Source) => void;
}

export function SourcePicker({ pasted, onPaste, onRead }: SourcePickerProps) {
  const t = useTranslations("roster");
  const read = useMutation({
    async mutationFn(given: Blob): Promise<Source> {
      if (given.size > ROSTER_LIMITS.bytes) throw new RouteRefusal(t("source.tooLarge", LIMITS));
      // A copy, so that what is imported is what was previewed, even if the file is saved again.
      const blob = new Blob([await given.arrayBuffer()]);
      const name = given instanceof File ? given.name : null;
      return { name, blob, firstPreview: await fetchPreview(blob, {}) };
    },
    onSuccess: onRead,
  });
  const isFile = read.variables instanceof File;
  const headings = COLUMNS.map((field) => t(`fields.${field}`)).join(",");

  return (
    <div className="flex flex-col gap-6">
      <FailureNotice error={read.error} title={t("source.failed")} />
      <div className="grid gap-6 lg:grid-cols-2">
        <Card title={t("source.file")} className="grid grid-rows-[auto_1fr]">
          <FileDrop
            label={t("source.drop")}
            hint={t("source.limits", LIMITS)}
            chooseLabel={t("source.choose")}
            accept={[".xlsx", ".xlsm", ".xls", ".csv", ".tsv", ".tab", ".txt"]}
            isPending={read.isPending && isFile}
            onFile={read.mutate}
          />
        </Card>
        <Card title={t("source.paste")}>
          <Form onSubmit={() => read.isPending || read.mutate(new Blob([pasted]))}>
            <TextField
              label={t("source.cells")}
              hint={t("source.cellsHint")}
              rows={4}
              value={pasted}
              onChange={onPaste}
              spellCheck="false"
            />
            <Button
              type="submit"
              className="self-start"
              isDisabled={!pasted.trim()}
              isPending={read.isPending && !isFile}
            >
              {t("source.preview")}
            </Button>
          </Form>
        </Card>
      </div>
      <Card
        title={t("guide.title")}
        description={t("guide.description")}
        actions={
          <a
            download="roster.csv"
            href={`data:text/csv;charset=utf-8,${encodeURIComponent(`\ufeff${headings}\r\n`)}`}
            className="flex min-h-9 items-center gap-1.5 rounded-md font-semibold text-primary text-sm hover:underline"
          >
            <Download size={18} />
            {t("guide.template")}
          </a>
        }
      >
        <dl className="grid gap-4 sm:grid-cols-3 xl:grid-cols-5">
          {COLUMNS.map((field) => (
            <div key={field}>
              <dt className="font-semibold">{t(`fields.${field}`)}</dt>
              <dd className="text-muted text-sm">{t(`guide.${field}`)}</dd>
            </div>
          ))}
        </dl>
      </Card>
    </div>
  );
}
