import { EXPORT_FORMATS, type ExportFormat, type ExportInput } from "@playpath/clinic/inputs";
import { Card, Checkbox, Dialog, Form, RadioGroup, useToast } from "@playpath/ui";
import { skipToken, useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPCClient } from "@/shared/api/trpc";
import { DialogButton, DialogButtons } from "@/shared/forms/dialogs";
import { described } from "@/shared/forms/form";
import type { Learner } from "@/shared/learners/learner";
import { FailureNotice } from "@/shared/staff-pages/load-states";
import { useProfile } from "@/shared/staff-pages/profile";
import { DaysField, useDays } from "../reports/days-field";

export function ExportCard({ learner }: { learner: Learner }) {
  const t = useTranslations("exports.card");
  return (
    <Card
      title={t("title")}
      description={t("description")}
      actions={<ExportButton learnerIds={[learner.id]} timeZone={learner.timeZone} />}
    />
  );
}

interface ExportProps {
  /** Left out for the whole caseload. */
  learnerIds?: readonly string[] | undefined;
  /** Where "the last 7 days" are counted from. The clinic's, unless there is one learner. */
  timeZone?: string | undefined;
}

export function ExportButton({ size, ...props }: ExportProps & { size?: "small" }) {
  const t = useTranslations("exports");
  return (
    <DialogButton
      size={size}
      icon={Download}
      dialog={(onClose) => <ExportDialog {...props} onClose={onClose} />}
    >
      {t("open")}
    </DialogButton>
  );
}

function ExportDialog({ learnerIds, timeZone, onClose }: ExportProps & { onClose: () => void }) {
  const t = useTranslations("exports");
  const toast = useToast();
  const client = useTRPCClient();
  const { clinic } = useProfile();
  const choice = useDays("all", timeZone ?? clinic.timeZone);
  const [format, setFormat] = useState<ExportFormat>("summaries");
  const [names, setNames] = useState(false);
  const [semicolons, setSemicolons] = useState(false);
  const [checking, setChecking] = useState(false);

  const scope = choice.days && { ...choice.days, format, learnerIds: learnerIds?.slice() };
  const size = useQuery({
    queryKey: ["export size", scope],
    queryFn: scope ? () => client.exports.size.mutate(scope) : skipToken,
  });

  /** Asks once more first: a download that is refused would replace this page with its error. */
  async function download(): Promise<void> {
    if (!scope) return;
    setChecking(true);
    const { isSuccess } = await size.refetch();
    setChecking(false);
    if (!isSuccess) return;
    startDownload({ ...scope, names, separator: semicolons ? ";" : "," });
    toast({ message: t("started") });
    onClose();
  }

  return (
    <Dialog size="large" title={t("title", { count: learnerIds?.length ?? 0 })} onClose={onClose}>
      <Form onSubmit={download}>
        <div className="grid gap-x-8 gap-y-5 sm:grid-cols-2">
          <RadioGroup
            label={t("format")}
            value={format}
            onChange={setFormat}
            options={described(EXPORT_FORMATS, (one, part) => t(`formats.${one}.${part}`))}
          />
          <div className="flex flex-col gap-3">
            <DaysField choice={choice} periods={["all", "week", "month", "quarter", "chosen"]} />
            {format !== "jsonl" && (
              <Checkbox
                label={t("names")}
                hint={t("namesHint")}
                isSelected={names}
                onChange={setNames}
              />
            )}
            {(format === "trials" || format === "summaries") && (
              <Checkbox
                label={t("semicolons")}
                hint={t("semicolonsHint")}
                isSelected={semicolons}
                onChange={setSemicolons}
              />
            )}
          </div>
        </div>
        <FailureNotice error={size.error} className="mt-4" />
        <DialogButtons
          submitLabel={t("download")}
          icon={Download}
          saving={{ isPending: checking, error: null }}
          onClose={onClose}
        >
          <p role="status" className="me-auto self-center text-muted text-sm max-sm:w-full">
            {size.data ? t("size", size.data) : size.isFetching && t("counting")}
          </p>
        </DialogButtons>
      </Form>
    </Dialog>
  );
}

/** A form's answer goes straight to disk. One that was fetched would have to fit in memory. */
function startDownload({ learnerIds, ...rest }: ExportInput): void {
  const form = Object.assign(document.createElement("form"), {
    method: "post",
    action: "/api/exports",
    hidden: true,
  });
  for (const [name, value] of Object.entries({ ...rest, learners: learnerIds?.join(",") })) {
    if (value === undefined) continue;
    form.append(Object.assign(document.createElement("input"), { name, value: String(value) }));
  }
  document.body.append(form);
  form.submit();
  form.remove();
}
