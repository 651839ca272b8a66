"use client";

import { isolate } from "@playpath/game-core";
import { LinkButton, PageHeader } from "@playpath/ui";
import { ChartSpline, FileText, NotebookPen, Pencil } from "lucide-react";
import { useTranslations } from "next-intl";
import { Avatar } from "@/shared/avatars/avatar";
import { useLanguageName } from "@/shared/content/library";
import { DialogButton } from "@/shared/forms/dialogs";
import { timeZoneLabel } from "@/shared/forms/time-zone-field";
import { type Learner, useNeeds, withLearner } from "@/shared/learners/learner";
import { Section, Sections } from "@/shared/learners/sections";
import { evidencePath, notesPath, reportPath } from "@/shared/staff-pages/learner-paths";
import { Loaded } from "@/shared/staff-pages/load-states";
import { PlayingNowNotice } from "@/staff/live/playing";
import { ExportCard } from "@/staff/outcomes/exports/export-dialog";
import { GoalsSection } from "@/staff/outcomes/goals/goals-section";
import { HoldNotices } from "@/staff/outcomes/history/concerns";
import { History } from "@/staff/outcomes/history/history";
import { SetAsideNotice } from "@/staff/outcomes/history/set-aside-notice";
import { LearnerResults } from "@/staff/outcomes/results/learner-results";
import { Program } from "@/staff/programs/assignments/program";
import { AccessSummary } from "./access";
import { ArchivedNotice } from "./archiving";
import { CareTeamCard } from "./care-team";
import { ConsentCard } from "./consent";
import { DataCard } from "./data-card";
import { EditLearnerDialog } from "./details";
import { LinkSection, UndeliveredNotice } from "./links/link-section";
import { BoardCard } from "./own-content/board";
import { PhotosCard } from "./own-content/photos";
import { SafeguardsSummary } from "./safeguards";

const SIDE_BY_SIDE = "grid gap-6 md:grid-cols-2";

export const LearnerScreen = withLearner(({ learner }) => {
  const learnerId = learner.id;
  return (
    <>
      <LearnerHeader learner={learner} />
      <Sections>
        <ArchivedNotice learner={learner} />
        <HoldNotices learnerId={learnerId} />
        <PlayingNowNotice learnerId={learnerId} />
        <SetAsideNotice learnerId={learnerId} />
        <Section id="goals">
          <GoalsSection learner={learner} />
        </Section>
        <Section id="results">
          <LearnerResults learnerId={learnerId} timeZone={learner.timeZone} />
        </Section>
        <Section id="program">
          <Program learner={learner} notice={<UndeliveredNotice learnerId={learnerId} />} />
        </Section>
        <Section id="link">
          <LinkSection learner={learner} />
        </Section>
        <Section id="access">
          <NeedsCards learnerId={learnerId} />
          <div className={SIDE_BY_SIDE}>
            <PhotosCard learnerId={learnerId} />
            <BoardCard learnerId={learnerId} />
          </div>
        </Section>
        <Section id="history">
          <History learnerId={learnerId} timeZone={learner.timeZone} />
        </Section>
        <Section id="record">
          <CareTeamCard learner={learner} />
          <ExportCard learner={learner} />
          <div className={SIDE_BY_SIDE}>
            <ConsentCard learnerId={learnerId} />
            <DataCard learner={learner} />
          </div>
        </Section>
      </Sections>
    </>
  );
});

function NeedsCards({ learnerId }: { learnerId: string }) {
  return (
    <Loaded query={useNeeds(learnerId)}>
      {(needs) => (
        <div className={SIDE_BY_SIDE}>
          <AccessSummary learnerId={learnerId} profile={needs.accessProfile} />
          <SafeguardsSummary learnerId={learnerId} needs={needs} />
        </div>
      )}
    </Loaded>
  );
}

const PAGES = [
  { key: "evidence", icon: ChartSpline, pathOf: evidencePath },
  { key: "notes", icon: NotebookPen, pathOf: notesPath },
  { key: "report", icon: FileText, pathOf: reportPath },
] as const;

function LearnerHeader({ learner }: { learner: Learner }) {
  const t = useTranslations("learners");
  const languageName = useLanguageName();
  const { name, avatar, reference, language, timeZone } = learner;
  const facts = [
    reference && t("reference", { reference: isolate(reference) }),
    languageName(language),
    timeZoneLabel(timeZone),
  ];
  return (
    <PageHeader
      title={<bdi>{name}</bdi>}
      description={facts.filter(Boolean).join(" · ")}
      adornment={<Avatar name={avatar} size={64} />}
      actions={
        <>
          {PAGES.map(({ key, icon, pathOf }) => (
            <LinkButton
              key={key}
              icon={icon}
              href={pathOf(learner.id)}
              className="max-sm:px-3 max-sm:[&_svg]:hidden"
            >
              {t(`pages.${key}`)}
            </LinkButton>
          ))}
          <DialogButton
            icon={Pencil}
            dialog={(onClose) => <EditLearnerDialog {...{ learner, onClose }} />}
            className="max-sm:px-3"
          >
            <span className="max-sm:sr-only">{t("edit")}</span>
          </DialogButton>
        </>
      }
    />
  );
}
