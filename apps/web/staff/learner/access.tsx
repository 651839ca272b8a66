"use client";

import type { AccessProfile } from "@playpath/game-core";
import { accessProfileSchema } from "@playpath/game-core/schemas";
import { Button, Card, Form, LinkButton, PageHeader } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { SlidersHorizontal } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { ConflictNotice } from "@/shared/conflicts/conflict-notice";
import { useDraft, useSave } from "@/shared/forms/form";
import { ProfileFields, scans } from "@/shared/learners/access-fields";
import { LearnerGate, type Needs, useNeeds } from "@/shared/learners/learner";
import { PreviewFrame } from "@/shared/preview/frame";
import { Fact, Facts } from "@/shared/staff-pages/facts";
import { accessPath, learnerPath } from "@/shared/staff-pages/learner-paths";
import { FailureNotice, Loaded } from "@/shared/staff-pages/load-states";
import { useNeedsEdit } from "./use-learner-edit";

const listed = (...facts: (string | false)[]) => facts.filter(Boolean).join(" · ");

interface AccessSummaryProps {
  learnerId: string;
  profile: AccessProfile;
}

export function AccessSummary({ learnerId, profile }: AccessSummaryProps) {
  const t = useTranslations("needs.access");
  const { method, minimumCueMs, minimumHoldMs, textScale } = profile;
  return (
    <Card
      title={t("title")}
      description={t("lead")}
      actions={
        <LinkButton href={accessPath(learnerId)} icon={SlidersHorizontal}>
          {t("edit")}
        </LinkButton>
      }
    >
      <Facts>
        <Fact term={t("responding")}>
          {listed(
            t(`methods.${method}.name`),
            method === "auto_scan" && t("facts.scan", { seconds: profile.scanIntervalMs / 1000 }),
            method === "auto_scan" && profile.screenSwitch && t("screenSwitch"),
            method === "auto_scan" && profile.holdToScan && t("holdToScan"),
            minimumHoldMs > 0 && t("facts.hold", { seconds: minimumHoldMs / 1000 }),
            method === "dwell" && t("facts.dwell", { seconds: profile.dwellMs / 1000 }),
            scans(method) && minimumCueMs > 0 && t("facts.cue", { seconds: minimumCueMs / 1000 }),
            scans(method) && profile.spokenScanning && t("spokenScanning"),
          )}
        </Fact>
        <Fact term={t("seeing")}>
          {listed(
            profile.largeCards && t("largeCards"),
            profile.highContrast && t("highContrast"),
            profile.reducedMotion && t("reducedMotion"),
            textScale > 100 && t("facts.textScale", { scale: textScale }),
          ) || t("facts.standard")}
        </Fact>
        <Fact term={t("hearing")}>
          {listed(
            profile.muted ? t("facts.muted") : t("facts.voice", { on: `${profile.voice}` }),
            t("facts.text", { on: `${profile.text}` }),
          )}
        </Fact>
        <Fact term={t("reinforcement")}>{t(`reinforcements.${profile.reinforcement}.name`)}</Fact>
      </Facts>
    </Card>
  );
}

export function AccessScreen({ learnerId }: { learnerId: string }) {
  const t = useTranslations("needs.access");
  const needs = useNeeds(learnerId);
  return (
    <LearnerGate learnerId={learnerId}>
      {({ name }) => (
        <>
          <PageHeader
            title={t("editTitle")}
            back={{ href: learnerPath(learnerId, "access"), label: name }}
          />
          <Loaded query={needs} skeleton="h-96">
            {(saved) => <AccessForm learnerId={learnerId} saved={saved} />}
          </Loaded>
        </>
      )}
    </LearnerGate>
  );
}

function AccessForm({ learnerId, saved }: { learnerId: string; saved: Needs }) {
  const t = useTranslations();
  const router = useRouter();
  const draft = useDraft<AccessProfile, AccessProfile>(accessProfileSchema, saved.accessProfile);
  const edit = useNeedsEdit(learnerId, saved, "accessProfile");
  const back = learnerPath(learnerId, "access");
  const save = useSave(useTRPC().learners.setAccessProfile, {
    done: t("needs.access.saved"),
    onSuccess: () => router.replace(back),
    edit,
    staysPending: true,
  });
  const submit = () =>
    draft.submit((typed) => {
      const { values, version } = edit.prepare(typed);
      save.mutate({ learnerId, accessProfile: values, version });
    });

  return (
    <Form
      onSubmit={() => save.isPending || submit()}
      className="grid items-start gap-6 md:grid-cols-[18rem_1fr] xl:grid-cols-[22rem_1fr]"
    >
      <div className="flex min-w-0 flex-col gap-6">
        <ConflictNotice edit={edit} mine={draft.values} />
        <ProfileFields draft={draft} />
      </div>
      <Card
        title={t("needs.preview.title")}
        description={t("needs.preview.lead")}
        className="md:sticky md:top-6 md:p-5"
      >
        <div className="flex flex-col gap-4">
          <LivePreview learnerId={learnerId} profile={draft.values} />
          <FailureNotice error={save.error} />
          <div className="flex justify-end gap-2 border-t pt-4">
            <LinkButton href={back} variant="plain">
              {t("common.cancel")}
            </LinkButton>
            <Button type="submit" variant="primary" isPending={save.isPending}>
              {t("common.save")}
            </Button>
          </div>
        </div>
      </Card>
    </Form>
  );
}

function LivePreview({ learnerId, profile }: { learnerId: string; profile: AccessProfile }) {
  const t = useTranslations("needs.preview");
  const sample = useQuery(useTRPC().learners.sampleGame.queryOptions({ learnerId }));
  return (
    <Loaded query={sample} skeleton="h-80">
      {(loaded) => (
        <div>
          <PreviewFrame game={loaded} level={loaded.level} profile={profile} title={t("frame")} />
          <p className="mt-2 text-muted text-sm">{t("keysHint", { method: profile.method })}</p>
        </div>
      )}
    </Loaded>
  );
}
