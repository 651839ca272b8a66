import { isolate } from "@playpath/game-core";
import { Notice, Select } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { z } from "zod";
import { useTRPC } from "@/shared/api/trpc";
import { FormDialog } from "@/shared/forms/dialogs";
import { useDraft, useSave } from "@/shared/forms/form";
import { idsOf } from "@/shared/learners/learner";
import { Loaded } from "@/shared/staff-pages/load-states";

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
