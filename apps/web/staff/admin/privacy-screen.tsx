"use client";

import { ERASURE_WORD, MAX_RETENTION_MONTHS, shortId } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { Card, Checkbox, Notice, NumberField, Switch, useToast } from "@playpath/ui";
import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { type Outputs, useTRPC, useTRPCClient } from "@/shared/api/trpc";
import { DialogButton } from "@/shared/forms/dialogs";
import { ActionButton, StackedForm, useAction, useSave } from "@/shared/forms/form";
import { Loaded } from "@/shared/staff-pages/load-states";
import { useClinicTime } from "@/shared/staff-pages/profile";
import { FoldedList } from "@/shared/staff-pages/show-more";
import { EraseDialog } from "./erase-dialog";

export function PrivacyScreen() {
  const retention = useQuery(useTRPC().privacy.retention.queryOptions());
  return (
    <div className="grid items-start gap-6 lg:grid-cols-2">
      <Loaded query={retention}>{(saved) => <RetentionCard saved={saved} />}</Loaded>
      <ErasureRequests />
    </div>
  );
}

/** Long, so that switching it on to have a look proposes nothing drastic. */
const FIRST_OFFER_MONTHS = 120;

function RetentionCard({ saved }: { saved: Outputs["privacy"]["retention"] }) {
  const t = useTranslations("privacy.retention");
  const { privacy } = useTRPC();
  const client = useTRPCClient();
  const queries = useQueryClient();
  const toast = useToast();
  const [from, setFrom] = useState(saved.months);
  const [on, setOn] = useState(saved.months !== null);
  const [months, setMonths] = useState(saved.months ?? FIRST_OFFER_MONTHS);
  const [acceptedFor, setAcceptedFor] = useState<string | null>(null);
  const [submitted, setSubmitted] = useState(false);
  const previewing = privacy.previewRetention.queryOptions({ months });
  const preview = useQuery({ ...previewing, enabled: on });
  // A tick is for one period and one count, and lapses when either changes.
  const offerOf = (count: number | undefined) => `${months} ${count}`;
  const erasing = on ? preview.data?.erasing : 0;
  const accepted = acceptedFor === offerOf(erasing);
  const save = useMutation({
    /** Waits for the count, which may not have come yet. Erasing anyone needs the tick. */
    async mutationFn(): Promise<void> {
      const count = on ? (await queries.fetchQuery(previewing)).erasing : 0;
      if (count > 0 && acceptedFor !== offerOf(count)) return;
      const chosen = on ? months : null;
      await client.privacy.setRetention.mutate({ months: chosen, erasing: count, from });
      setFrom(chosen);
      toast({ message: t("saved") });
    },
    async onError() {
      if (on) void preview.refetch();
      // Once told of a colleague's change, saving again replaces it.
      setFrom((await client.privacy.retention.query()).months);
    },
  });

  function submit(): void {
    setSubmitted(true);
    save.mutate();
  }

  return (
    <Card title={t("title")} description={t("lead")}>
      <StackedForm button={{ className: "self-start" }} saving={save} onSubmit={submit}>
        <Switch
          label={t("on")}
          hint={t(on ? "law" : "offHint")}
          isSelected={on}
          isReadOnly={save.isPending}
          onChange={setOn}
        />
        {on && (
          <>
            <NumberField
              label={t("months")}
              hint={t("monthsHint")}
              value={months}
              onChange={setMonths}
              minValue={1}
              maxValue={MAX_RETENTION_MONTHS}
              step={1}
              isReadOnly={save.isPending}
              className="[&_[role=group]]:max-w-44"
            />
            <div aria-live="polite">
              <Loaded query={preview} skeleton="h-20">
                {({ erasing: count }) => (
                  <Notice tone={count > 0 ? "attention" : "info"} title={t("erasing", { count })}>
                    {t("archived", { count: saved.archived })}
                  </Notice>
                )}
              </Loaded>
            </div>
          </>
        )}
        {erasing ? (
          <Checkbox
            label={t("accept", { count: erasing })}
            isSelected={accepted}
            onChange={(ticked) => setAcceptedFor(ticked ? offerOf(erasing) : null)}
            error={submitted && !accepted ? t("mustAccept") : undefined}
          />
        ) : null}
      </StackedForm>
    </Card>
  );
}

function RequestRow({ request }: { request: Outputs["privacy"]["erasureRequests"][number] }) {
  const t = useTranslations();
  const { privacy } = useTRPC();
  const dateOf = useClinicTime().date;
  const { learnerId, by, at } = request;
  const name = request.name ?? t("audit.unnamed", { id: shortId(learnerId) });
  const approve = useSave(privacy.approveErasure, { done: t("privacy.erase.done") });
  const decline = useAction(privacy.declineErasure, { done: t("privacy.requests.declined") });

  return (
    <li className="flex flex-wrap items-center gap-2 border-t py-3 last:pb-0">
      <div className="wrap-anywhere flex-1 basis-60">
        <bdi className="font-semibold">{name}</bdi>
        <p className="text-muted text-sm">
          {t("privacy.requests.by", { name: isolate(by), date: dateOf(at) })}
        </p>
        {request.passedOn && <p className="text-muted text-sm">{t("privacy.requests.passedOn")}</p>}
      </div>
      <ActionButton size="small" action={decline} input={{ learnerId }}>
        {t("privacy.requests.decline")}
      </ActionButton>
      <DialogButton
        size="small"
        variant="danger"
        dialog={(onClose) => (
          <EraseDialog
            name={name}
            words={ERASURE_WORD}
            saving={approve}
            onConfirm={(confirmation) => approve.mutate({ learnerId, confirmation })}
            onClose={onClose}
          />
        )}
      >
        {t("privacy.requests.erase")}
      </DialogButton>
    </li>
  );
}

function ErasureRequests() {
  const t = useTranslations("privacy.requests");
  const requests = useQuery(useTRPC().privacy.erasureRequests.queryOptions());
  return (
    <Card title={t("title")} description={t("lead")}>
      <Loaded query={requests} skeleton="h-6" empty={<p>{t("none")}</p>}>
        {(waiting) => (
          <FoldedList items={waiting}>
            {(request) => <RequestRow key={request.learnerId} request={request} />}
          </FoldedList>
        )}
      </Loaded>
    </Card>
  );
}
