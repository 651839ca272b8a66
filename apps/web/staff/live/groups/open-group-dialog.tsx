import { MAX_PLAYERS } from "@playpath/game-core/cards";
import { GROUP_REVIEWED_AS } from "@playpath/game-core/cards/online";
import { Button, Dialog, DialogActions, Notice } from "@playpath/ui";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { PilotAcknowledgement, usePilot } from "@/shared/plans/pilots";
import { FailureNotice } from "@/shared/staff-pages/failure";
import { LearnerPicker, type Picked } from "./learner-picker";
import { groupPath } from "./paths";
import { type GroupDraft, RuleFields } from "./rule-fields";
import { ACTIVITY_KEYS } from "@playpath/game-core/schemas";
import { ACTIVITIES } from "@/activities/registry";
import { useSave } from "@/shared/forms/saving";

const PLAYED_IN_GROUPS = ACTIVITY_KEYS.filter((key) => ACTIVITIES[key].playedInGroups);

const GENTLEST: GroupDraft = {
  learnerIds: [],
  cooperative: true,
  clinicianPlays: false,
  boardSize: 9,
  smallDeck: true,
  timeLimitMs: null,
  acknowledgePilot: false,
};

export function OpenGroupDialog({ onClose }: { onClose(): void }) {
  const t = useTranslations();
  const router = useRouter();
  const [draft, setDraft] = useState(GENTLEST);
  const [learners, setLearners] = useState<Picked[]>([]);
  const [submitted, setSubmitted] = useState(false);
  const change = (changes: Partial<GroupDraft>) => setDraft({ ...draft, ...changes });
  const open = useSave(useTRPC().groups.open, {
    onSuccess: ({ roomId }) => router.push(groupPath(roomId)),
    staysPending: true,
  });

  const { learnerIds, clinicianPlays, acknowledgePilot } = draft;
  const seats = { taken: learnerIds.length + Number(clinicianPlays), most: MAX_PLAYERS };
  const [nobody, tooMany] = [learnerIds.length === 0, seats.taken > seats.most];
  const languages = learners.map(({ language }) => language);
  const { pilot, unreviewed, forbidden } = usePilot([
    ...PLAYED_IN_GROUPS.map((key) => ({ kind: "activity", key }) as const),
    ...[...new Set(languages)].map((key) => ({ kind: "locale", key }) as const),
  ]);
  const unacknowledged = pilot && !forbidden && !acknowledgePilot;
  function submit(): void {
    setSubmitted(true);
    if (!nobody && !tooMany && !unacknowledged) open.mutate(draft);
  }

  // It is no form, since Enter in the search box adds a learner.
  return (
    <Dialog
      size="large"
      title={t("groups.list.open")}
      description={t("groups.form.lead")}
      onClose={onClose}
    >
      <div className="space-y-4">
        <div className="space-y-2">
          <LearnerPicker
            chosen={learners}
            onChange={(chosen) => {
              setLearners(chosen);
              change({ learnerIds: chosen.map(({ id }) => id) });
            }}
          />
          <p role="status" className="text-muted text-sm">
            {t("groups.form.seats", seats)}
          </p>
        </div>
        <RuleFields draft={draft} onChange={change} />
        {pilot && (
          <PilotAcknowledgement
            {...{ unreviewed, forbidden }}
            isSelected={acknowledgePilot}
            onChange={(acknowledged) => change({ acknowledgePilot: acknowledged })}
          />
        )}
      </div>
      <DialogActions>
        <div className="w-full empty:hidden">
          {tooMany ? (
            <Notice tone="danger">{t("groups.form.tooMany", seats)}</Notice>
          ) : submitted && (nobody || unacknowledged) ? (
            <Notice tone="danger">
              {t(nobody ? "groups.form.needLearner" : "programs.plan.needAcknowledgement")}
            </Notice>
          ) : (
            <FailureNotice error={open.error} />
          )}
        </div>
        <Button onPress={onClose}>{t("common.cancel")}</Button>
        <Button variant="primary" isPending={open.isPending} onPress={submit}>
          {t("groups.form.submit")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
