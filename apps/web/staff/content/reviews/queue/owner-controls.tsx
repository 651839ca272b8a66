import type { Discipline } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { Button, Menu, MenuItem } from "@playpath/ui";
import { Hand, UserRound, UserRoundX } from "lucide-react";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { useAction } from "@/shared/forms/saving";
import { useProfile } from "@/shared/staff-pages/profile";
import type { Queue, Row } from "./items";

interface OwnerControlsProps {
  discipline: Discipline;
  selected: readonly Row[];
  /** Those who hold this discipline. */
  reviewers: Queue["reviewers"];
  myId: string;
  onDone(): void;
}

export function OwnerControls({
  discipline,
  selected,
  reviewers,
  myId,
  onDone,
}: OwnerControlsProps) {
  const t = useTranslations("reviews.owners");
  const { isAdmin } = useProfile();
  const { mutate, isPending } = useAction(useTRPC().reviews.setOwner, {
    done(_answer, { staffId, subjects: { length: count } }) {
      const name = reviewers.find(({ id }) => id === staffId)?.name;
      return name ? t("given", { count, name: isolate(name) }) : t("cleared", { count });
    },
    onSuccess: onDone,
  });
  const giveTo = (staffId: string | null) =>
    mutate({ discipline, staffId, subjects: selected.map(({ subject }) => subject) });

  if (selected.length === 0)
    return <p className="text-muted text-sm">{t(isAdmin ? "hintAdmin" : "hint")}</p>;
  if (!isAdmin) {
    const mine = selected.every(({ owner }) => owner?.id === myId);
    return (
      <Button
        size="small"
        icon={mine ? UserRoundX : Hand}
        isPending={isPending}
        onPress={() => giveTo(mine ? null : myId)}
      >
        {t(mine ? "giveUp" : "take", { count: selected.length })}
      </Button>
    );
  }
  return (
    <Menu
      trigger={
        <Button size="small" icon={UserRound} isPending={isPending}>
          {t("assign", { count: selected.length })}
        </Button>
      }
    >
      {reviewers.map(({ id, name }) => (
        <MenuItem key={id} icon={UserRound} onAction={() => giveTo(id)}>
          {name}
        </MenuItem>
      ))}
      <MenuItem icon={UserRoundX} onAction={() => giveTo(null)}>
        {t("nobody")}
      </MenuItem>
    </Menu>
  );
}
