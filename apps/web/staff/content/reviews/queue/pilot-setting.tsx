import { Button, Dialog, DialogActions, Notice, useToast } from "@playpath/ui";
import { useMutation, useQuery } from "@tanstack/react-query";
import { FlaskConical, ShieldCheck } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { useFailureToast } from "@/shared/staff-pages/failure";
import { Loaded } from "@/shared/staff-pages/loaded";
import { useProfile } from "@/shared/staff-pages/profile";
import { Impact } from "../../releases/impact";

export function PilotSetting({ forbidden }: { forbidden: boolean }) {
  const t = useTranslations("pilots.setting");
  const { isAdmin } = useProfile();
  const toast = useToast();
  const [asking, setAsking] = useState(false);
  const { mutate, isPending } = useMutation(
    useTRPC().pilots.setForbidden.mutationOptions({
      onSuccess(_done, asked) {
        toast({ message: t(asked.forbidden ? "forbidden.title" : "allowed.title") });
        setAsking(false);
      },
      onError: useFailureToast(),
    }),
  );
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
        <ForbidDialog onClose={() => setAsking(false)}>
          <Button
            variant="primary"
            isPending={isPending}
            onPress={() => mutate({ forbidden: true })}
          >
            {t("allowed.change")}
          </Button>
        </ForbidDialog>
      )}
    </>
  );
}

function ForbidDialog({ onClose, children }: { onClose(): void; children: ReactNode }) {
  const t = useTranslations("pilots.setting");
  const common = useTranslations("common");
  const impact = useQuery(
    useTRPC().pilots.impactOfForbidding.queryOptions(undefined, { gcTime: 0 }),
  );
  return (
    <Dialog title={t("allowed.change")} description={t("forbidLead")} onClose={onClose}>
      <Loaded query={impact} skeleton="h-28">
        {(affected) => <Impact impact={affected} />}
      </Loaded>
      <DialogActions>
        <Button onPress={onClose}>{common("cancel")}</Button>
        {children}
      </DialogActions>
    </Dialog>
  );
}
