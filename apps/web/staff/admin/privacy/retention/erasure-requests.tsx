import { ERASURE_WORD, shortId } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { Button, Card } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { useAction, useSave } from "@/shared/forms/saving";
import { useClinicTime } from "@/shared/staff-pages/clinic-time";
import { Loaded } from "@/shared/staff-pages/loaded";
import { FoldedList } from "@/shared/staff-pages/show-more";
import { EraseDialog } from "../erase-dialog";

function RequestRow({ request }: { request: Outputs["privacy"]["erasureRequests"][number] }) {
  const t = useTranslations();
  const { privacy } = useTRPC();
  const dateOf = useClinicTime().date;
  const [erasing, setErasing] = useState(false);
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
      <Button
        size="small"
        isPending={decline.isPending}
        onPress={() => decline.mutate({ learnerId })}
      >
        {t("privacy.requests.decline")}
      </Button>
      <Button size="small" variant="danger" onPress={() => setErasing(true)}>
        {t("privacy.requests.erase")}
      </Button>
      {erasing && (
        <EraseDialog
          name={name}
          words={ERASURE_WORD}
          saving={approve}
          onConfirm={(confirmation) => approve.mutate({ learnerId, confirmation })}
          onClose={() => setErasing(false)}
        />
      )}
    </li>
  );
}

export function ErasureRequests() {
  const t = useTranslations("privacy.requests");
  const requests = useQuery(useTRPC().privacy.erasureRequests.queryOptions());
  return (
    <Card title={t("title")} description={t("lead")}>
      <Loaded query={requests} skeleton="h-6">
        {(waiting) =>
          waiting.length === 0 ? (
            <p>{t("none")}</p>
          ) : (
            <FoldedList items={waiting}>
              {(request) => <RequestRow key={request.learnerId} request={request} />}
            </FoldedList>
          )
        }
      </Loaded>
    </Card>
  );
}
