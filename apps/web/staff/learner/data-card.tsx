import { shortId } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { Button, Card, LinkButton, Notice } from "@playpath/ui";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { pressTo, useAction, useSave } from "@/shared/forms/form";
import type { Learner } from "@/shared/learners/learner";
import { DownloadLink } from "@/shared/staff-pages/download-link";
import { useClinicTime, useProfile } from "@/shared/staff-pages/profile";
import { EraseDialog } from "@/staff/admin/erase-dialog";
import { auditPath, learnerExportPath } from "@/staff/admin/paths";

function Erasure({ learner: { id, name }, onClose }: { learner: Learner; onClose(): void }) {
  const t = useTranslations("privacy.erase");
  const { privacy } = useTRPC();
  const { isAdmin } = useProfile();
  const router = useRouter();
  const client = useQueryClient();
  const erase = useSave(privacy.erase, {
    meta: { leavesPage: true },
    done: t("done"),
    staysPending: true,
    onSuccess() {
      // Or this tab would go on showing the record from its own memory.
      client.clear();
      router.replace("/learners");
    },
  });
  const request = useSave(privacy.requestErasure, { done: t("asked"), onSuccess: onClose });
  const act = isAdmin ? erase : request;
  return (
    <EraseDialog
      name={name}
      words={name}
      asking={!isAdmin}
      saving={act}
      onConfirm={(confirmation) => act.mutate({ learnerId: id, confirmation })}
      onClose={onClose}
    />
  );
}

export function DataCard({ learner }: { learner: Learner }) {
  const t = useTranslations("privacy.data");
  const { privacy } = useTRPC();
  const { isAdmin } = useProfile();
  const dateOf = useClinicTime().date;
  const [erasing, setErasing] = useState(false);
  const learnerId = learner.id;
  const request = useQuery(privacy.erasureRequest.queryOptions({ learnerId })).data;
  const cancel = useAction(privacy.cancelErasure, { done: t("cancelled") });

  return (
    <Card title={t("title")} description={t("lead")}>
      <div className="flex flex-col items-start gap-3">
        <p>{t("exportBody")}</p>
        <div className="flex flex-wrap gap-2">
          <DownloadLink href={learnerExportPath(learnerId)}>{t("export")}</DownloadLink>
          {isAdmin && (
            <LinkButton variant="quiet" href={auditPath(learnerId)}>
              {t("audit")}
            </LinkButton>
          )}
        </div>
        <p className="text-muted text-sm">{t("knownAs", { id: shortId(learnerId) })}</p>
        <p className="mt-1 w-full border-t pt-4">{t("eraseBody")}</p>
        {request && (
          <Notice
            tone="attention"
            title={t("requested")}
            className="w-full"
            button={{ label: t("cancel"), ...pressTo(cancel, { learnerId }) }}
          >
            {t("requestedBy", { name: isolate(request.by), date: dateOf(request.at) })}
          </Notice>
        )}
        {(isAdmin || !request) && (
          <Button icon={Trash2} onPress={() => setErasing(true)}>
            {t(isAdmin ? "erase" : "request")}
          </Button>
        )}
      </div>
      {erasing && <Erasure learner={learner} onClose={() => setErasing(false)} />}
    </Card>
  );
}
