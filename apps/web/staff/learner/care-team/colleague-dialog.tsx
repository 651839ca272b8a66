import { isolate } from "@playpath/game-core";
import { Button, Dialog, DialogActions, Form, Notice, Select, useToast } from "@playpath/ui";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { z } from "zod";
import { useTRPC } from "@/shared/api/trpc";
import { useDraft } from "@/shared/forms/use-draft";
import { idsOf } from "@/shared/learners/learner";
import { FailureNotice } from "@/shared/staff-pages/failure";
import { Loaded } from "@/shared/staff-pages/loaded";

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
  const common = useTranslations("common");
  const toast = useToast();
  const { caseload } = useTRPC();
  const colleagues = useQuery(caseload.colleagues.queryOptions());
  const [except] = useState(unwanted);
  const offered = colleagues.data?.filter(({ id }) => !except.includes(id)) ?? [];
  const draft = useDraft(z.object({ staffId: z.string(t("colleague.choose")) }), {
    staffId: null as string | null,
  });
  const who = { count: learners.length, name: isolate(learners[0]?.name ?? "") };
  const hand = useMutation(
    caseload[kind].mutationOptions({
      meta: { leavesPage },
      gcTime: 0,
      onSuccess(_done, { staffId }) {
        const colleague = colleagues.data?.find(({ id }) => id === staffId)?.name ?? "";
        toast({ message: t(`${kind}.done`, { ...who, colleague: isolate(colleague) }) });
        onClose();
        if (kind === "transfer") onTransferred();
      },
    }),
  );
  const submit = () =>
    draft.submit(({ staffId }) => hand.mutate({ learnerIds: idsOf(learners), staffId }));

  return (
    <Dialog title={t(`${kind}.title`, who)} description={t(`${kind}.lead`)} onClose={onClose}>
      <Form onSubmit={() => hand.isPending || submit()}>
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
        <DialogActions>
          <FailureNotice error={hand.error} className="w-full" />
          <Button onPress={onClose}>{common("cancel")}</Button>
          <Button
            type="submit"
            variant="primary"
            isPending={hand.isPending}
            isDisabled={offered.length === 0}
          >
            {t(`${kind}.submit`)}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
