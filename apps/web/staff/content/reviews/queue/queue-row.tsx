import { isolate } from "@playpath/game-core";
import type { ActivityKey } from "@playpath/game-core/schemas";
import { Checkbox, LinkButton } from "@playpath/ui";
import { Images, Languages } from "lucide-react";
import { useTranslations } from "next-intl";
import { ACTIVITIES } from "@/activities/registry";
import { Picture } from "@/shared/content/picture";
import { useReviewWords } from "@/shared/plans/use-review-words";
import { reviewPath } from "../../paths";
import { StatusBadge } from "../../releases/sign-off-list";
import type { Row } from "./items";

const ICONS = { locale: Languages, concept: Images };

interface QueueRowProps {
  row: Row;
  canSign: boolean;
  isSelected: boolean;
  onSelect?: (selected: boolean) => void;
}

export function QueueRow({ row, canSign, isSelected, onSelect }: QueueRowProps) {
  const t = useTranslations("reviews.queue");
  const words = useReviewWords();
  const { subject, picture, owner, latest, status } = row;
  const name = words.name(subject, row.label);
  const Icon =
    subject.kind === "activity" ? ACTIVITIES[subject.key as ActivityKey].icon : ICONS[subject.kind];
  const action = canSign && status !== "approved" ? "review" : "open";
  const facts = [
    words.version(subject),
    latest && t("signedBy", { name: isolate(latest.reviewer) }),
    status !== "approved" && (owner ? t("owner", { name: isolate(owner.name) }) : t("noOwner")),
    row.standsBehind && t("standsBehind"),
  ];

  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-1 border-t px-4 py-2.5 sm:px-6">
      {onSelect && (
        <Checkbox
          label=""
          aria-label={t("select", { name })}
          isSelected={isSelected}
          onChange={onSelect}
          className="w-6"
        />
      )}
      {picture ? (
        <Picture sha256={picture} className="size-11 border bg-card" />
      ) : (
        <span className="grid size-11 place-items-center rounded-md bg-primary-soft text-primary">
          <Icon size={22} />
        </span>
      )}
      <div className="wrap-anywhere min-w-0 flex-1 basis-40">
        <h3 className="font-bold">{name}</h3>
        <p className="text-muted text-sm">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      <div className="ms-auto flex items-center gap-2">
        <StatusBadge status={status} />
        <LinkButton
          size="small"
          variant="quiet"
          href={reviewPath(row.discipline, [subject])}
          aria-label={t(`${action}Named`, { name })}
        >
          {t(action)}
        </LinkButton>
      </div>
    </li>
  );
}
