"use client";

import type { AccessProfile } from "@playpath/game-core";
import { accessProfileSchema } from "@playpath/game-core/schemas";
import { Button, Card, Form, LinkButton, PageHeader } from "@playpath/ui";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { ConflictNotice } from "@/shared/conflicts/conflict-notice";
import { useSave } from "@/shared/forms/saving";
import { useDraft } from "@/shared/forms/use-draft";
import { ProfileFields } from "@/shared/learners/access-fields";
import { LearnerGate } from "@/shared/learners/learner";
import { type Needs, useNeeds } from "@/shared/learners/use-needs";
import { FailureNotice } from "@/shared/staff-pages/failure";
import { learnerPath } from "@/shared/staff-pages/learner-paths";
import { Loaded } from "@/shared/staff-pages/loaded";
import { useNeedsEdit } from "../../use-learner-edit";
import { LivePreview } from "./live-preview";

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
