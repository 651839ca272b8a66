"use client";

import { evidenceInput } from "@playpath/clinic/inputs";
import { ACTIVITY_KEYS } from "@playpath/game-core/schemas";
import { Button, EmptyCard, LinkButton, PageHeader } from "@playpath/ui";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { ChartSpline } from "lucide-react";
import { useTranslations } from "next-intl";
import { ACTIVITIES } from "@/activities/registry";
import { useTRPC } from "@/shared/api/trpc";
import { Avatar } from "@/shared/avatars/avatar";
import { ResultsLearner } from "@/shared/charts/learner-context";
import { type Learner, withLearner } from "@/shared/learners/learner";
import { Section } from "@/shared/learners/sections";
import { useArrival } from "@/shared/staff-pages/arrival";
import { CALENDAR, learnerPath } from "@/shared/staff-pages/learner-paths";
import { Loaded } from "@/shared/staff-pages/load-states";
import { CalendarPanel } from "./calendar-panel";
import { CompanyPanel } from "./company-panel";
import type { EvidenceProps } from "./evidence";
import { AskedScope, EVERYTHING, Filters, limitsIn, useScope } from "./filters";
import { LatencyPanel, PromptsPanel } from "./time-panels";

export const EvidenceScreen = withLearner(EvidencePage);

function EvidencePage({ learner }: { learner: Learner }) {
  const { id: learnerId, name, avatar, timeZone } = learner;
  const t = useTranslations("evidence");
  const [scope, change] = useScope();
  const { data: input, error } = evidenceInput.safeParse({ learnerId, ...limitsIn(scope) });
  const query = useQuery(
    useTRPC().evidence.get.queryOptions(input ?? { learnerId }, {
      placeholderData: keepPreviousData,
    }),
  );
  useArrival([CALENDAR]);
  const limited = Object.keys(limitsIn(scope)).length > 0;
  return (
    <ResultsLearner value={{ learnerId, timeZone }}>
      <PageHeader
        back={{ href: learnerPath(learnerId), label: name }}
        adornment={<Avatar name={avatar} size={56} className="max-sm:hidden" />}
        title={t("title")}
        description={t("description")}
        actions={
          limited && <Button onPress={() => change(EVERYTHING)}>{t("filters.clear")}</Button>
        }
      />
      <Loaded query={query}>
        {(evidence) => (
          <div className="space-y-4">
            <Filters {...{ evidence, scope }} onChange={change} error={error?.issues[0]?.message} />
            {input && (
              <div
                aria-busy={query.isPlaceholderData}
                className={clsx("space-y-6", query.isPlaceholderData && "opacity-60")}
              >
                <p role="status" className="text-muted text-sm">
                  {t("basis", evidence.playSessions)}
                </p>
                {evidence.playSessions.counted === 0 ? (
                  <EmptyCard
                    icon={ChartSpline}
                    title={t("empty.title")}
                    action={
                      <LinkButton href={learnerPath(learnerId, "program")}>
                        {t("empty.action")}
                      </LinkButton>
                    }
                  >
                    {t(limited ? "empty.limited" : "empty.body")}
                  </EmptyCard>
                ) : (
                  <AskedScope value={scope}>
                    <Findings evidence={evidence} />
                  </AskedScope>
                )}
                <Section id={CALENDAR}>
                  <CalendarPanel {...{ evidence, timeZone }} />
                </Section>
              </div>
            )}
          </div>
        )}
      </Loaded>
    </ResultsLearner>
  );
}

function Findings({ evidence }: EvidenceProps) {
  const own = (slot: "EvidenceLead" | "EvidencePanels") =>
    ACTIVITY_KEYS.map((key) => {
      const Panels = ACTIVITIES[key][slot];
      const played = evidence.series.some(({ activity }) => activity === key);
      const labelOf = (conceptKey: string) => evidence.labels[conceptKey] ?? conceptKey;
      return Panels && <Panels key={key} data={evidence.panels[key]} {...{ played, labelOf }} />;
    });
  return (
    <>
      {own("EvidenceLead")}
      <PromptsPanel evidence={evidence} />
      <LatencyPanel evidence={evidence} />
      <div className="grid grid-cols-1 items-start gap-6 empty:hidden xl:grid-cols-2 xl:*:odd:last:col-span-2">
        {own("EvidencePanels")}
        {evidence.series.length > 0 && <CompanyPanel evidence={evidence} />}
      </div>
    </>
  );
}
