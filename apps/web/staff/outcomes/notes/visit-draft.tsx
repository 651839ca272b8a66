import { Button, Card } from "@playpath/ui";
import { skipToken, useQuery } from "@tanstack/react-query";
import { Copy, PenLine } from "lucide-react";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import type { Learner } from "@/shared/learners/learner";
import { Loaded } from "@/shared/staff-pages/loaded";
import { DaysField, useDays } from "../reports/days-field";
import type { Report } from "../reports/figures";
import { useCopy } from "./use-copy";
import { useVisitNote } from "./use-visit-note";

interface Uses {
  onUse: (text: string, preparedAt: string) => void;
  onCopy: (preparedAt: string) => void;
}

export function VisitDraft({ learner, ...uses }: Uses & { learner: Learner }) {
  const { id: learnerId, timeZone } = learner;
  const t = useTranslations("notes.draft");
  const { reports } = useTRPC();
  const choice = useDays("sinceNote", timeZone);
  const sinceNote = choice.period === "sinceNote";
  const days = sinceNote ? null : choice.days;
  const since = useQuery(reports.sinceLastNote.queryOptions(sinceNote ? { learnerId } : skipToken));
  const ranged = useQuery(reports.forDays.queryOptions(days ? { ...days, learnerId } : skipToken));
  return (
    <Card title={t("title")} description={t("lead")}>
      <DaysField choice={choice} periods={["sinceNote", "today", "week", "month", "chosen"]} />
      {choice.days && (
        <div className="mt-4">
          <Loaded query={sinceNote ? since : ranged} skeleton="h-72">
            {(report) => <Draft report={report} {...uses} />}
          </Loaded>
        </div>
      )}
    </Card>
  );
}

function Draft({ report, onUse, onCopy }: Uses & { report: Report }) {
  const t = useTranslations("notes.draft");
  const copy = useCopy();
  const text = useVisitNote(report);
  return (
    <>
      <textarea
        readOnly
        aria-label={t("label")}
        value={text}
        rows={11}
        className="block w-full rounded-base bg-paper p-3 text-sm"
      />
      <div className="mt-4 flex flex-wrap gap-2">
        <Button
          icon={Copy}
          onPress={() => {
            copy(text);
            onCopy(report.preparedAt);
          }}
        >
          {t("copy")}
        </Button>
        <Button icon={PenLine} onPress={() => onUse(text, report.preparedAt)}>
          {t("use")}
        </Button>
      </div>
    </>
  );
}
