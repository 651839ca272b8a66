import { ATTRIBUTES, type Card, digitOf } from "@playpath/game-core/cards";
import { ArrowRight } from "lucide-react";
import { useState } from "react";
import { Action } from "@/shared/access/action";
import { useTimeout } from "@/shared/browser/effects";
import { Fitted } from "@/shared/fit/fitted";
import { useSetStrings } from "../board/card-name";
import { BOARD_MS, type FaceAppearance } from "../board/props";
import { WhyNot } from "../board/why-not";

interface ExplanationProps {
  claimed: readonly Card[];
  /** Only what varies among these is explained. */
  dealt: readonly Card[];
  appearance: Partial<FaceAppearance>;
  onNext(): void;
}

/** Covers the stage once its cards have been marked. By then the rules accept Next. */
export function Explanation({ claimed, dealt, appearance, onNext }: ExplanationProps) {
  const t = useSetStrings();
  const [due, setDue] = useState(false);
  useTimeout(BOARD_MS.invalid, () => setDue(true));
  if (!due) return null;

  const varying = ATTRIBUTES.filter(
    (attribute) => new Set(dealt.map((card) => digitOf(card, attribute))).size > 1,
  );
  return (
    <Fitted
      as="div"
      data-stage
      className="items-center-safe justify-center-safe absolute -inset-px z-10 flex animate-fade-in gap-x-apart gap-y-3 overflow-y-auto bg-paper p-3 text-base tight:gap-y-1 tight:p-1 portrait:flex-col"
    >
      <WhyNot
        cards={claimed}
        attributes={varying}
        appearance={appearance}
        className="border shadow-soft tight:p-1 lg:max-w-2xl tight:[&_li]:py-0 tight:[&_li>svg]:max-h-8 tight:[&>div>*]:max-h-11"
      />
      <Action
        icon={ArrowRight}
        tone="primary"
        scanFirst
        onActivate={onNext}
        className="sticky bottom-0 shrink-0 portrait:w-full portrait:max-w-md landscape:min-h-32 lg:min-w-32"
      >
        {t("set.therapy.next")}
      </Action>
    </Fitted>
  );
}
