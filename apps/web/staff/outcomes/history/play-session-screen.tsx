"use client";

import { exclusionInput } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { Button, Card, LinkButton, Notice, PageHeader, TextField } from "@playpath/ui";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Ban, Play, Radio, Undo2 } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { useState } from "react";
import { ActivityTitle, RECORDS } from "@/activities/registry";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { Avatar } from "@/shared/avatars/avatar";
import { EndingBadge, Marks, type PlaySession, useEnding } from "@/shared/charts/play-marks";
import { FormDialog } from "@/shared/forms/dialogs";
import { useDraft, useSave, useUndoToast } from "@/shared/forms/form";
import type { RecordedActivity } from "@/shared/staff-activity";
import { learnerPath, replayPath } from "@/shared/staff-pages/learner-paths";
import {
  FailureNotice,
  LoadedPage,
  NotFoundScreen,
  useFailureToast,
} from "@/shared/staff-pages/load-states";
import { useRefreshDuringPlay } from "@/shared/staff-pages/playing-now";
import { usePlayTime } from "@/shared/staff-pages/use-play-time";
import { useLiveWording } from "@/staff/live/log";
import { UsualPlaySession } from "../results/usual-play-session";
import { ConcernNotice } from "./concerns";

interface PlaySessionScreenProps {
  learnerId: string;
  playSessionId: string;
}

export function PlaySessionScreen({ learnerId, playSessionId }: PlaySessionScreenProps) {
  const query = useQuery(useTRPC().history.get.queryOptions({ playSessionId }));
  useRefreshDuringPlay(query.refetch, learnerId);
  if (query.data && query.data.learner.id !== learnerId) return <NotFoundScreen />;
  return <LoadedPage query={query}>{(found) => <PlaySessionPage {...found} />}</LoadedPage>;
}

function PlaySessionPage({ learner, playSession }: Outputs["history"]["get"]) {
  const t = useTranslations("history");
  const when = usePlayTime(learner.timeZone);
  const ending = useEnding(playSession);
  const words = useTranslations();
  const { PlaySessionView = UsualPlaySession } = RECORDS[playSession.activity];
  const { exclusionReason, justTrying, missingEvents, trials, activity, reportOnly } = playSession;
  return (
    <>
      <PageHeader
        back={{ href: learnerPath(learner.id), label: learner.name }}
        adornment={<Avatar name={learner.avatar} size={56} className="max-sm:hidden" />}
        title={<ActivityTitle of={playSession} />}
        description={
          <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
            <span className="me-1">
              {when.moment(playSession.startedAt)} ·{" "}
              {words(`${activity}.trials`, { count: trials })} ·{" "}
              {t("present", { company: t(`company.${playSession.company}`) })}
            </span>
            <EndingBadge playSession={playSession} />
            <Marks playSession={playSession} />
          </div>
        }
        actions={
          !reportOnly && (
            <>
              <LinkButton icon={Play} href={replayPath(learner.id, playSession.id)}>
                {t("playSession.replay")}
              </LinkButton>
              <Exclusion playSession={playSession} />
            </>
          )
        }
      />
      <div className="space-y-6">
        <ConcernNotice play={playSession} timeZone={learner.timeZone} />
        {exclusionReason !== null && (
          <Notice tone="attention" icon={Ban} title={t("exclusion.notice")}>
            {t("exclusion.because", { reason: isolate(exclusionReason) })}
          </Notice>
        )}
        {playSession.dateUncertain && (
          <Notice tone="attention">{t("playSession.dateUncertain")}</Notice>
        )}
        {justTrying && (
          <Notice>{t(reportOnly ? "playSession.reportOnly" : "playSession.justTrying")}</Notice>
        )}
        {missingEvents > 0 && (
          <Notice tone="attention">{t("playSession.missing", { count: missingEvents })}</Notice>
        )}
        {ending === "none" && !reportOnly && <Notice>{t("playSession.noEnding")}</Notice>}
        <Overrides {...{ learner, activity }} playSessionId={playSession.id} />
        {!reportOnly && <PlaySessionView learnerId={learner.id} playSessionId={playSession.id} />}
      </div>
    </>
  );
}

/** One button both excludes and undoes, so that the focus has somewhere to return to. */
function Exclusion({ playSession: { id, exclusionReason } }: { playSession: PlaySession }) {
  const t = useTranslations("history.exclusion");
  const toast = useUndoToast();
  const [asking, setAsking] = useState(false);
  const change = useMutation(
    useTRPC().history.exclude.mutationOptions({ onError: useFailureToast() }),
  );
  const undoTo = (reason: string | null) => () => change.mutateAsync({ playSessionId: id, reason });
  const excluded = exclusionReason !== null;

  function countAgain() {
    const onSuccess = () => toast(t("undone"), undoTo(exclusionReason));
    change.mutate({ playSessionId: id, reason: null }, { onSuccess });
  }

  return (
    <>
      <Button
        icon={excluded ? Undo2 : Ban}
        isPending={change.isPending}
        onPress={excluded ? countAgain : () => setAsking(true)}
      >
        {t(excluded ? "undo" : "open")}
      </Button>
      {asking && (
        <ExclusionDialog
          playSessionId={id}
          onClose={() => setAsking(false)}
          onExcluded={() => {
            setAsking(false);
            toast(t("done"), undoTo(null));
          }}
        />
      )}
    </>
  );
}

interface ExclusionDialogProps {
  playSessionId: string;
  onClose: () => void;
  onExcluded: () => void;
}

function ExclusionDialog({ playSessionId, onClose, onExcluded }: ExclusionDialogProps) {
  const t = useTranslations("history.exclusion");
  const draft = useDraft(exclusionInput, { playSessionId, reason: "" });
  const exclude = useSave(useTRPC().history.exclude, { onSuccess: onExcluded });
  return (
    <FormDialog
      title={t("title")}
      description={t("description")}
      submitLabel={t("confirm")}
      {...draft.sentTo(exclude)}
      onClose={onClose}
    >
      <TextField
        autoFocus
        rows={3}
        label={t("reason")}
        hint={t("hint")}
        {...draft.field("reason")}
      />
    </FormDialog>
  );
}

interface OverridesProps {
  learner: { id: string; timeZone: string };
  playSessionId: string;
  activity: RecordedActivity;
}

/** What supervising clinicians did. Renders nothing for play that had no override. */
function Overrides({ learner: { id, timeZone }, playSessionId, activity }: OverridesProps) {
  const t = useTranslations("live.overrides");
  const unit = useTranslations()(`${activity}.trial`);
  const format = useFormatter();
  const wording = useLiveWording();
  const query = useQuery(useTRPC().live.overrides.queryOptions({ playSessionId }));
  useRefreshDuringPlay(query.refetch, id);
  if (query.isError) return <FailureNotice error={query.error} title={t("title")} />;
  if (!query.data?.length) return null;
  return (
    <Card flush title={t("title")} description={t("description")}>
      <ol>
        {query.data.map(({ id, at, order, trial, before, by }) => (
          <li key={id} className="flex flex-wrap gap-x-4 border-t px-4 py-2 text-sm sm:px-6">
            <p className="flex flex-1 basis-56 items-center gap-2">
              <Radio size={16} className="shrink-0 text-primary" />
              <span>
                <strong>{wording.order(order)}</strong>
                {before !== null && ` ${t("before", { before: wording.choice(before) })}`}
                {trial !== null && ` · ${t("trial", { trial, unit })}`}
              </span>
            </p>
            <p className="wrap-anywhere text-muted">
              {by ?? t("someone")} ·{" "}
              {format.dateTime(new Date(at), { timeStyle: "medium", timeZone })}
            </p>
          </li>
        ))}
      </ol>
    </Card>
  );
}
