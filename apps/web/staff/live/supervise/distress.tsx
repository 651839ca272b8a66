import { Button, Notice } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { HeartCrack } from "lucide-react";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { ActionButton } from "@/shared/forms/form";
import { FailureNotice } from "@/shared/staff-pages/load-states";

interface Watched {
  readonly learnerId: string;
  readonly playSessionId: string | null;
}

/** A stop for distress goes to the server, so that it stands whatever the device hears. */
export function useDistress(watched: Watched, stopped: boolean) {
  const t = useTranslations("live");
  const { live } = useTRPC();
  const stop = useMutation(live.stopForDistress.mutationOptions());
  const letBack = useMutation(live.letBack.mutationOptions());
  const { learnerId } = watched;

  const button = (alsoCommand?: () => void) => (
    <Button
      icon={HeartCrack}
      isDisabled={stopped && !alsoCommand}
      onPress={() => {
        alsoCommand?.();
        stop.mutate(watched);
      }}
    >
      {t("orders.distress")}
    </Button>
  );
  const action = (
    <ActionButton action={letBack} input={{ learnerId }}>
      {t("stopped.letBack")}
    </ActionButton>
  );
  const notice = (
    <div role="status" className="space-y-2 not-empty:mb-4">
      <FailureNotice error={stop.error} title={t("stopped.unsaved")} />
      <FailureNotice error={letBack.error} />
      {stopped && (
        <Notice tone="danger" icon={HeartCrack} title={t("stopped.title")} action={action}>
          {t("stopped.body")}
        </Notice>
      )}
    </div>
  );
  return { button, notice };
}

export type Distress = ReturnType<typeof useDistress>;
