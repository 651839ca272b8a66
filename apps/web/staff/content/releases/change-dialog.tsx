import { type ReleaseChange, withdrawalInput } from "@playpath/clinic/inputs";
import { isolate, type ReleaseRef, refOf } from "@playpath/game-core";
import { TextField } from "@playpath/ui";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Outputs, useTRPC, useTRPCClient } from "@/shared/api/trpc";
import { FormDialog } from "@/shared/forms/dialogs";
import { useDraft, useUndoToast } from "@/shared/forms/form";
import { shortChecksum } from "@/shared/plans/review-words";
import { Loaded, useFailureToast } from "@/shared/staff-pages/load-states";

const MOST_NAMED = 12;

interface ImpactProps {
  impact: Outputs["pilots"]["impactOfForbidding"];
  /** What the change itself is. */
  children?: ReactNode;
}

/** Who a change to the clinic's content would affect, and how. */
export function Impact({
  impact: { learners, effects, reasons, clinicians, ownLearners, ownCount },
  children,
}: ImpactProps) {
  const t = useTranslations("releases.impact");
  const format = useFormatter();
  function named(names: readonly string[], total = names.length) {
    const shown = names.slice(0, MOST_NAMED).map(isolate);
    const count = total - shown.length;
    return format.list(count > 0 ? [...shown, t("more", { count })] : shown);
  }
  return (
    <div className="wrap-anywhere space-y-2 rounded-base bg-sunken p-4 text-sm">
      {children && <p className="font-semibold">{children}</p>}
      <p className="font-semibold">{t("learners", { count: learners })}</p>
      {learners > 0 && (
        <>
          <ul className="list-disc space-y-1 ps-5">
            {effects.map(({ effect, assignments }) => (
              <li key={effect}>{t(`effects.${effect}`, { count: assignments })}</li>
            ))}
          </ul>
          {reasons.length > 0 && <p>{t("reasons", { reasons: reasons.join("; ") })}</p>}
          {ownLearners.length > 0 && <p>{t("own", { names: named(ownLearners, ownCount) })}</p>}
          {clinicians.length > 0 && <p>{t("clinicians", { names: named(clinicians) })}</p>}
          <p className="text-muted">{t("when")}</p>
        </>
      )}
    </div>
  );
}

interface ChangeDialogProps {
  release: ReleaseRef;
  action: ReleaseChange["action"];
  onClose(): void;
}

export function ChangeDialog({ release, action, onClose }: ChangeDialogProps) {
  const t = useTranslations("releases.change");
  const { releases } = useTRPC();
  const client = useTRPCClient();
  const toast = useUndoToast();
  const ref = refOf(release);
  const checksum = shortChecksum(ref.checksum);
  const draft = useDraft(withdrawalInput, { ...ref, reason: "" });

  const undo = useMutation(releases.reinstate.mutationOptions({ onError: useFailureToast() }));
  const change = useMutation({
    async mutationFn(reason: string) {
      if (action === "withdraw") return client.releases.withdraw.mutate({ ...ref, reason });
      if (action === "roll_back") return client.releases.rollBack.mutate({ ...ref, reason });
      await client.releases.reinstate.mutate({ ...ref, checksums: [ref.checksum] });
      return null;
    },
    onSuccess(checksums) {
      toast(
        t(`${action}.done`, { checksum }),
        checksums && (() => undo.mutateAsync({ ...ref, checksums })),
      );
      onClose();
    },
  });
  // Never from the cache, and not asked again once the change is under way.
  const impact = useQuery(
    releases.impact.queryOptions(
      { ...ref, action },
      { gcTime: 0, enabled: !change.isPending && !change.isSuccess },
    ),
  );

  function submit(): void {
    if (action === "reinstate") change.mutate("");
    else draft.submit(({ reason }) => change.mutate(reason));
  }

  return (
    <FormDialog
      title={t(`${action}.title`, { checksum })}
      description={t(`${action}.lead`)}
      submitLabel={t(`${action}.submit`)}
      danger={action === "withdraw"}
      saving={change}
      onSubmit={submit}
      onClose={onClose}
    >
      <Loaded query={impact} skeleton="h-28">
        {({ next, changed, ...affected }) => (
          <Impact impact={affected}>
            {action === "roll_back" &&
              `${t("withdraws", { count: changed.length, list: changed.map(shortChecksum).join(", ") })} `}
            {next
              ? t(next.approved ? "next" : "nextPilot", {
                  checksum: shortChecksum(next.checksum),
                })
              : t("nextNone")}
          </Impact>
        )}
      </Loaded>
      {action !== "reinstate" && (
        <TextField
          {...draft.field("reason")}
          label={t("reason")}
          hint={t("reasonHint")}
          rows={2}
          className="mt-4"
        />
      )}
    </FormDialog>
  );
}
