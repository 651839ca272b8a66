import { Button } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { Play } from "lucide-react";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { useFailureToast } from "@/shared/staff-pages/failure";
import { lockAndLeave } from "@/staff/account/sign-in/screen-lock";

export function PlayHereButton({
  learnerId,
  describedBy,
}: {
  learnerId: string;
  describedBy: string;
}) {
  const t = useTranslations("links");
  const playHere = useMutation(
    useTRPC().links.playHere.mutationOptions({
      meta: { leavesPage: true },
      onError: useFailureToast(),
      onSuccess: ({ path }) => lockAndLeave(path),
    }),
  );
  return (
    <Button
      variant="primary"
      icon={Play}
      aria-describedby={describedBy}
      isPending={playHere.isPending}
      onPress={() => playHere.mutate({ learnerId })}
    >
      {t("playHere")}
    </Button>
  );
}
