import { Button, EmptyCard, LinkButton } from "@playpath/ui";
import { UserRoundCheck } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { FailureNotice } from "@/shared/staff-pages/failure";
import { DateQuestion } from "./date-question";
import { FileReading } from "./file-reading";
import { LearnerRows } from "./learner-rows";
import { Namesakes, Problems, SkippedRows } from "./problems";
import { type Source, useRoster } from "./use-roster";

const focus = (element: HTMLElement | null) => element?.focus();

/** Takes the focus from the button that led here, which is gone. */
const Step = ({ children }: { children: ReactNode }) => (
  <div ref={focus} tabIndex={-1} className="flex scroll-mt-[100vh] flex-col gap-6 outline-none">
    {children}
  </div>
);

export function Review({ source, onBack }: { source: Source; onBack: () => void }) {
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
