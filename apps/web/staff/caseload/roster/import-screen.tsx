"use client";

import { ROSTER_LIMITS } from "@playpath/clinic/inputs";
import {
  Button,
  Card,
  EmptyCard,
  FileDrop,
  Form,
  LinkButton,
  PageHeader,
  TextField,
} from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { Download, UserRoundCheck } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { RouteRefusal } from "@/shared/api/files";
import { FailureNotice } from "@/shared/staff-pages/load-states";
import { DateQuestion, FileReading } from "./file-reading";
import { COLUMNS, LearnerRows, Namesakes, Problems, SkippedRows } from "./rows";
import { fetchPreview, type Source, useRoster } from "./use-roster";

export function RosterImportScreen() {
  const t = useTranslations();
  const [source, setSource] = useState<Source | null>(null);
  const [pasted, setPasted] = useState("");
  return (
    <>
      <PageHeader
        title={t("roster.title")}
        description={t("roster.description")}
        back={{ href: "/learners", label: t("learners.title") }}
      />
      {source ? (
        <Review source={source} onBack={() => setSource(null)} />
      ) : (
        <SourcePicker pasted={pasted} onPaste={setPasted} onRead={setSource} />
      )}
    </>
  );
}

const LIMITS = { megabytes: ROSTER_LIMITS.bytes / 1e6, rows: ROSTER_LIMITS.rows };

interface SourcePickerProps {
  pasted: string;
  onPaste: (text: string) => void;
  onRead: (source: Source) => void;
}

function SourcePicker({ pasted, onPaste, onRead }: SourcePickerProps) {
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

const focus = (element: HTMLElement | null) => element?.focus();

/** Takes the focus from the button that led here, which is gone. */
const Step = ({ children }: { children: ReactNode }) => (
  <div ref={focus} tabIndex={-1} className="flex scroll-mt-[100vh] flex-col gap-6 outline-none">
    {children}
  </div>
);

function Review({ source, onBack }: { source: Source; onBack: () => void }) {
  const t = useTranslations("roster");
  const { reading, importing, ...roster } = useRoster(source);
  const { questions, faulty, fresh, known } = roster.preview;

  if (importing.data) {
    const actions = (
      <>
        <LinkButton variant="primary" href="/learners">
          {t("done.learners")}
        </LinkButton>
        <Button onPress={onBack}>{t("done.again")}</Button>
      </>
    );
    return (
      <Step key="done">
        <EmptyCard icon={UserRoundCheck} title={t("done.title", importing.data)} action={actions}>
          {t("done.body", importing.data)}
        </EmptyCard>
      </Step>
    );
  }

  function status(): string {
    if (reading.isPending) return t("status.reading");
    if (reading.isError) return t("status.unread");
    if (questions[0]) return t(`status.${questions[0].about}`);
    if (faulty.count > 0) return t("status.faulty", { count: faulty.count });
    return t("status.ready", { fresh: fresh.count, known: known.count });
  }
  const isReady = reading.isSuccess && questions.length === 0 && faulty.count === 0;

  return (
    <Step key="review">
      <FileReading {...roster} name={source.name} onBack={onBack} />
      <DateQuestion {...roster} />
      <Problems {...roster} />
      <Namesakes {...roster} />
      <LearnerRows
        title={t("fresh.title", { count: fresh.count })}
        description={t("fresh.description")}
        rows={fresh}
      />
      <LearnerRows
        title={t("known.title", { count: known.count })}
        description={t("known.description")}
        rows={known}
      />
      <SkippedRows {...roster} />
      <div className="sticky bottom-20 z-10 flex flex-wrap items-center justify-between gap-3 rounded-base border bg-card px-4 py-3 shadow-soft sm:px-6 lg:bottom-3">
        <FailureNotice error={reading.error ?? importing.error} className="w-full" />
        <p role="status" className="min-w-0 flex-1 basis-40 max-sm:text-sm">
          {status()}
        </p>
        <Button
          variant="primary"
          isDisabled={!isReady || fresh.count === 0}
          isPending={importing.isPending}
          onPress={() => importing.mutate()}
        >
          {t("import", { count: isReady ? fresh.count : 0 })}
        </Button>
      </div>
    </Step>
  );
}
