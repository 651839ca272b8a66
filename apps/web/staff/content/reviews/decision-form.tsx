import {
  checklistFor,
  type Discipline,
  decisionInput,
  type ReviewSubject,
  type ReviewVerdict,
} from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { Button, Card, Checkbox, Notice, TextField, useToast } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { tickFor, useSave } from "@/shared/forms/form";
import { useReviewWords } from "@/shared/plans/review-words";
import { FailureNotice } from "@/shared/staff-pages/load-states";
import { StatusBadge } from "../releases/sign-off-list";

export interface Notes {
  readonly checked: string[];
  readonly comment: string;
}

interface DecisionFormProps {
  subject: ReviewSubject;
  discipline: Discipline;
  reviewed: Outputs["reviews"]["subject"];
  canSign: boolean;
  notes?: Notes;
  onChange(notes: Notes): void;
  onDecided(): void;
}

const BLANK: Notes = { checked: [], comment: "" };

export function DecisionForm(props: DecisionFormProps) {
  const { subject, discipline, reviewed, canSign, notes = BLANK, onChange, onDecided } = props;
  const t = useTranslations("reviews.decision");
  const words = useReviewWords();
  const toast = useToast();
  const [tried, setTried] = useState<ReviewVerdict>();
  const sign = useSave(useTRPC().reviews.sign);

  const parse = (verdict: ReviewVerdict) =>
    decisionInput.safeParse({ ...notes, subject, discipline, verdict });
  const faultIn = (field: keyof Notes) =>
    tried && parse(tried).error?.issues.find(({ path }) => path[0] === field)?.message;
  function decide(verdict: ReviewVerdict): void {
    if (sign.isPending) return;
    setTried(verdict);
    const { data } = parse(verdict);
    if (!data) return;
    const onSuccess = () => {
      toast({ message: t(`done.${verdict}`, { name: words.name(subject, reviewed.label) }) });
      onDecided();
    };
    sign.mutate({ decisions: [data] }, { onSuccess });
  }

  const { checked, comment } = notes;
  const ticks = { value: checked, onChange: (checked: string[]) => onChange({ comment, checked }) };
  const status =
    reviewed.reviews.find((review) => review.discipline === discipline)?.status ?? "waiting";
  const last = reviewed.signOffs.find((signOff) => signOff.discipline === discipline);
  const checklist = checklistFor(subject.kind, discipline);
  return (
    <Card title={t("title")} actions={<StatusBadge status={status} />} className="sm:p-5">
      <div className="flex flex-col gap-3">
        {reviewed.withdrawn ? (
          <Notice tone="attention">{t("withdrawn")}</Notice>
        ) : (
          reviewed.superseded && <Notice>{t("superseded")}</Notice>
        )}
        {last?.verdict === "changes_requested" && (
          <Notice tone="attention" title={t("asked", { name: isolate(last.reviewer) })}>
            <span dir="auto" className="whitespace-pre-line">
              {last.comment}
            </span>
          </Notice>
        )}
        {canSign ? (
          <>
            <div className="text-sm leading-5">
              {checklist.map(({ key, text }) => (
                <Checkbox
                  key={key}
                  label={text}
                  {...tickFor(ticks, key)}
                  isInvalid={Boolean(faultIn("checked")) && !checked.includes(key)}
                />
              ))}
            </div>
            <TextField
              label={t(discipline === "play_test" ? "feedback" : "comment")}
              hint={t(discipline === "play_test" ? "feedbackHint" : "commentHint")}
              rows={discipline === "play_test" ? 5 : 2}
              value={comment}
              error={faultIn("comment")}
              onChange={(typed) => onChange({ checked, comment: typed })}
            />
            {faultIn("checked") && <Notice tone="danger">{faultIn("checked")}</Notice>}
            <FailureNotice error={sign.error} />
            <div className="flex flex-wrap gap-2">
              {!reviewed.withdrawn && (
                <Button
                  variant="primary"
                  className="flex-1"
                  isPending={sign.isPending && tried === "approved"}
                  onPress={() => decide("approved")}
                >
                  {t("approve")}
                </Button>
              )}
              <Button
                isPending={sign.isPending && tried === "changes_requested"}
                onPress={() => decide("changes_requested")}
              >
                {t("ask")}
              </Button>
            </div>
            <p className="text-muted text-xs">
              {t(status === "approved" ? "takesBack" : "permanent")}
            </p>
          </>
        ) : (
          <>
            <ul className="list-disc space-y-1 ps-5 text-sm">
              {checklist.map(({ key, text }) => (
                <li key={key}>{text}</li>
              ))}
            </ul>
            <Notice>{t("notYours")}</Notice>
          </>
        )}
      </div>
    </Card>
  );
}
