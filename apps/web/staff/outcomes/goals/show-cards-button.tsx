import { Button, useToast } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import type { Assignment } from "@/shared/plans/plan";
import { FailureNotice } from "@/shared/staff-pages/failure";

interface ShowCardsButtonProps {
  assignment: Assignment;
  cards: number;
  onDone(): void;
}

/** Fixes a picture game's field at the size that a goal asks for. */
export function ShowCardsButton({ assignment, cards, onDone }: ShowCardsButtonProps) {
  const t = useTranslations("goals");
  const toast = useToast();
  const revise = useMutation(
    useTRPC().programs.revise.mutationOptions({
      onSuccess() {
        toast({ message: t("done.cardsShown", { cards }) });
        onDone();
      },
    }),
  );
  const { id, revision, instructions, timesPerDay, daysPerWeek, dailyMaximum } = assignment;
  const settings = { ...assignment.settings, fieldSize: cards };
  const plan = { settings, instructions, timesPerDay, daysPerWeek, dailyMaximum };
  const onPress = () =>
    revise.mutate({ assignmentId: id, revision, plan, acknowledgePilot: false });
  return (
    <>
      <Button variant="primary" isPending={revise.isPending} onPress={onPress}>
        {t("action.showCards", { cards: String(cards) })}
      </Button>
      <FailureNotice error={revise.error} />
    </>
  );
}
