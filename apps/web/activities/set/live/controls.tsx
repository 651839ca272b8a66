import { faceOf } from "@playpath/game-core/cards";
import type { SetView } from "@playpath/game-core/set";
import { useTranslations } from "next-intl";
import { CardFace } from "@/kits/cards/board/card-face";
import type { LiveCardProps, LiveStatusProps } from "@/shared/staff-activity";
import { AnswerMark } from "@/shared/staff-pages/answer-mark";

export function SetLiveStatus({ view }: LiveStatusProps) {
  const t = useTranslations("set.live");
  const { boardsDone: done, boardsInAll: total, found } = view as SetView;
  return t("status", { done, total, found });
}

export function SetLiveCard({ index, view }: LiveCardProps) {
  const t = useTranslations("setClaims");
  const { puzzle, appearance } = view as SetView;
  const card = puzzle?.cards[index];
  if (card === undefined) return null;
  return (
    <>
      <CardFace
        {...{ card, appearance }}
        label={t("card", faceOf(card))}
        className="w-20 min-w-0"
      />
      {puzzle?.answer?.includes(index) && <AnswerMark />}
    </>
  );
}
