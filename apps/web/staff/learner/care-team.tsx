import { isolate } from "@playpath/game-core";
import { Badge, Button, Card, Notice, Select } from "@playpath/ui";
import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { Archive, ArchiveRestore, ArrowRightLeft, UserPlus } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { z } from "zod";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { ConfirmDialog, FormDialog } from "@/shared/forms/dialogs";
import { pressTo, useAction, useDraft, useSave, useUndoToast } from "@/shared/forms/form";
import { idsOf, type Learner } from "@/shared/learners/learner";
import { focusSection } from "@/shared/learners/sections";
import { Loaded, useFailureToast } from "@/shared/staff-pages/load-states";
import { useArchiving } from "./archiving";

type Member = Outputs["caseload"]["careTeam"][number];

export function CareTeamCard({ learner }: { learner: Learner }) {
  const t = useTranslations("caseload");
  const team = useQuery(useTRPC().caseload.careTeam.queryOptions({ learnerId: learner.id }));
  const [handover, setHandover] = useState<Handover>();
  const archiving = useArchiving();
  const returnToCaseload = useReturnToCaseload();
  const archived = learner.archivedAt !== null;

  return (
    <Card
      flush
      title={t("team.title")}
      description={t("team.lead")}
      actions={
        <>
          <Button icon={UserPlus} onPress={() => setHandover("share")}>
            {t("share.open")}
          </Button>
          <Button icon={ArrowRightLeft} onPress={() => setHandover("transfer")}>
            {t("transfer.open")}
          </Button>
        </>
      }
    >
      <Loaded query={team} skeleton="h-16">
        {(members) => (
          <ul>
            {members.map((member) => (
              <MemberRow
                key={member.id}
                learner={learner}
                member={member}
                canGo={members.some((other) => other !== member && other.isActive)}
              />
            ))}
          </ul>
        )}
      </Loaded>
      <div className="flex flex-wrap items-center gap-3 border-t bg-paper/60 p-4 sm:px-6">
        <p className="flex-1 basis-56 text-muted text-sm">
          {t(archived ? "archive.restoreLead" : "archive.lead")}
        </p>
        <Button
          icon={archived ? ArchiveRestore : Archive}
          {...pressTo(archiving, { learnerIds: [learner.id], archived: !archived })}
        >
          {t(archived ? "archive.restore" : "archive.open")}
        </Button>
      </div>
      {handover && (
        <ColleagueDialog
          kind={handover}
          learners={[learner]}
          except={handover === "share" ? idsOf(team.data ?? []) : []}
          leavesPage={handover === "transfer"}
          onTransferred={returnToCaseload}
          onClose={() => setHandover(undefined)}
        />
      )}
    </Card>
  );
}

interface MemberRowProps {
  learner: Learner;
  member: Member;
  canGo: boolean;
}

function MemberRow({ learner, member, canGo }: MemberRowProps) {
  const t = useTranslations("caseload.team");
  const toast = useUndoToast();
  const [leaving, setLeaving] = useState(false);
  const { caseload } = useTRPC();
  const { id: staffId, name, email, isYou, isActive } = member;
  const putBack = useMutation(caseload.share.mutationOptions({ onError: useFailureToast() }));
  const remove = useAction(caseload.removeFromCareTeam, {
    onSuccess() {
      const run = () => putBack.mutateAsync({ learnerIds: [learner.id], staffId });
      focusSection("record");
      toast(t("removed", { name: isolate(name) }), isActive ? run : null);
    },
  });

  return (
    <li className="flex items-center gap-3 border-t px-4 py-3 sm:px-6">
      <div className="wrap-anywhere min-w-0 flex-1">
        <p className="flex flex-wrap items-center gap-x-2 font-semibold">
          <bdi>{name}</bdi>
          {isYou && <Badge tone="primary">{t("you")}</Badge>}
          {!isActive && <Badge>{t("inactive")}</Badge>}
        </p>
        <p className="text-muted text-sm">{email}</p>
      </div>
      {canGo && (
        <Button
          variant="plain"
          size="small"
          aria-label={isYou ? undefined : t("removeOne", { name: isolate(name) })}
          isPending={remove.isPending}
          onPress={() =>
            isYou ? setLeaving(true) : remove.mutate({ learnerId: learner.id, staffId })
          }
        >
          {t(isYou ? "leave" : "remove")}
        </Button>
      )}
      {leaving && (
        <LeaveDialog learner={learner} staffId={staffId} onClose={() => setLeaving(false)} />
      )}
    </li>
  );
}

interface LeaveDialogProps {
  learner: Learner;
  staffId: string;
  onClose: () => void;
}

/** It asks first, because someone who has left cannot put themselves back. */
function LeaveDialog({ learner: { id: learnerId, name }, staffId, onClose }: LeaveDialogProps) {
  const t = useTranslations("caseload.team");
  const leave = useSave(useTRPC().caseload.removeFromCareTeam, {
    meta: { leavesPage: true },
    gcTime: 0,
    done: t("left", { name: isolate(name) }),
    onSuccess: useReturnToCaseload(),
    staysPending: true,
  });
  return (
    <ConfirmDialog
      isDismissable={false}
      title={t("leave")}
      submitLabel={t("leave")}
      saving={leave}
      onConfirm={() => leave.mutate({ learnerId, staffId })}
      onClose={onClose}
    >
      <p>{t("leaveLead", { name: isolate(name) })}</p>
    </ConfirmDialog>
  );
}

/** Leaves the page of a learner who is no longer this clinician's, without asking for it again. */
function useReturnToCaseload() {
  const router = useRouter();
  const queries = useQueryClient();
  return () => {
    queries.removeQueries({ type: "inactive" });
    queries.invalidateQueries({ refetchType: "none" });
    router.replace("/learners");
  };
}

export type Handover = "share" | "transfer";

interface ColleagueDialogProps {
  kind: Handover;
  learners: { id: string; name: string }[];
  /** The ids of colleagues not worth offering. */
  except?: string[];
  /** The page cannot be read once the transfer is made, so it must not be refreshed. */
  leavesPage?: boolean;
  onTransferred: () => void;
  onClose: () => void;
}

/** Only the colleague can undo a transfer, so this says what will happen beforehand. */
export function ColleagueDialog(props: ColleagueDialogProps) {
  const { kind, learners, except: unwanted = [], leavesPage, onTransferred, onClose } = props;
  const t = useTranslations("caseload");
  const { caseload } = useTRPC();
  const colleagues = useQuery(caseload.colleagues.queryOptions());
  const [except] = useState(unwanted);
  const offered = colleagues.data?.filter(({ id }) => !except.includes(id)) ?? [];
  const draft = useDraft(z.object({ staffId: z.string(t("colleague.choose")) }), {
    staffId: null as string | null,
  });
  const who = { count: learners.length, name: isolate(learners[0]?.name ?? "") };
  const hand = useSave(caseload[kind], {
    meta: { leavesPage },
    gcTime: 0,
    done(_answer, { staffId }) {
      const colleague = colleagues.data?.find(({ id }) => id === staffId)?.name ?? "";
      return t(`${kind}.done`, { ...who, colleague: isolate(colleague) });
    },
    onSuccess() {
      onClose();
      if (kind === "transfer") onTransferred();
    },
  });
  const submit = () =>
    draft.submit(({ staffId }) => hand.mutate({ learnerIds: idsOf(learners), staffId }));

  return (
    <FormDialog
      title={t(`${kind}.title`, who)}
      description={t(`${kind}.lead`)}
      submitLabel={t(`${kind}.submit`)}
      isDisabled={offered.length === 0}
      saving={hand}
      onSubmit={submit}
      onClose={onClose}
    >
      <Loaded query={colleagues} skeleton="h-18">
        {() =>
          offered.length > 0 ? (
            <Select
              {...draft.field("staffId")}
              label={t("colleague.label")}
              placeholder={t("colleague.choose")}
              options={offered.map(({ id, name, email }) => ({
                value: id,
                label: name,
                hint: email,
              }))}
            />
          ) : (
            <Notice title={t("colleague.none")}>{t("colleague.invite")}</Notice>
          )
        }
      </Loaded>
      {kind === "transfer" && offered.length > 0 && (
        <Notice tone="attention" className="mt-4">
          {t("transfer.warning")}
        </Notice>
      )}
    </FormDialog>
  );
}
