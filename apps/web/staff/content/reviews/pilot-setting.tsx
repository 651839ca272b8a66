import { Button, Dialog, Notice } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { FlaskConical, ShieldCheck } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { DialogButtons } from "@/shared/forms/dialogs";
import { useAction } from "@/shared/forms/saving";
import { Loaded } from "@/shared/staff-pages/loaded";
import { useProfile } from "@/shared/staff-pages/profile";
import { Impact } from "../releases/change-dialog";

export function PilotSetting({ forbidden }: { forbidden: boolean }) {
  const t = useTranslations("pilots.setting");
  const { isAdmin } = useProfile();
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const { mutate, isPending } = useAction(useTRPC().pilots.setForbidden, {
    done: (_answer, sent) => t(sent.forbidden ? "forbidden.title" : "allowed.title"),
    onSuccess: close,
  });
  const state = forbidden ? "forbidden" : "allowed";
  return (
    <>
      <Notice
        icon={forbidden ? ShieldCheck : FlaskConical}
        title={t(`${state}.title`)}
        action={
          isAdmin && (
            <Button
              size="small"
              isPending={isPending && !asking}
              onPress={() => (forbidden ? mutate({ forbidden: false }) : setAsking(true))}
            >
              {t(`${state}.change`)}
            </Button>
          )
        }
      >
        {t(`${state}.body`)}
      </Notice>
      {asking && (
        <Dialog title={t("allowed.change")} description={t("forbidLead")} onClose={close}>
          <ImpactOfForbidding />
          <DialogButtons
            submitLabel={t("allowed.change")}
            saving={{ isPending, error: null }}
            onPress={() => mutate({ forbidden: true })}
            onClose={close}
          />
        </Dialog>
      )}
    </>
  );
}

function ImpactOfForbidding() {
  const impact = useQuery(
    useTRPC().pilots.impactOfForbidding.queryOptions(undefined, { gcTime: 0 }),
  );
  return (
    <Loaded query={impact} skeleton="h-28">
      {(affected) => <Impact impact={affected} />}
    </Loaded>
  );
}
