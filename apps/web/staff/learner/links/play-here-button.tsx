import { Button } from "@playpath/ui";
import { Play } from "lucide-react";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { useAction } from "@/shared/forms/saving";
import { lockAndLeave } from "@/staff/account/sign-in/screen-lock";

export function PlayHereButton({
  learnerId,
  describedBy,
}: {
  learnerId: string;
  describedBy: string;
}) {
  const t = useTranslations("links");
  const playHere = useAction(useTRPC().links.playHere, {
    meta: { leavesPage: true },
    onSuccess: ({ path }) => lockAndLeave(path),
  });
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
