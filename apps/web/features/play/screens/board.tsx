import clsx from "clsx";
import type { ReactNode } from "react";
import { Control } from "@/features/access/control";
import { useStrings } from "../content/strings";
import { useVoice } from "../use-voice";

export interface BoardKey {
  readonly id: string;
  readonly word: string;
  readonly symbol: ReactNode;
  /** A core word belongs to no trial, and is tinted to stand apart from the choices. */
  readonly core?: boolean;
  readonly disabled: boolean;
  readonly chosen?: boolean;
  readonly cued?: boolean;
  onChoose(): void;
}

/**
 * Draws a trial's words on the learner's own board, or gives null if that cannot offer them. They
 * are `scored` when one of them is right, and the others wrong.
 */
export type DrawBoard = (keys: readonly BoardKey[], trial: { scored: boolean }) => ReactNode;

/** An AAC symbol board. It knows nothing of games: its keys may come from anywhere. */
export function Board({ keys }: { keys: readonly BoardKey[] }) {
  const t = useStrings();
  const { sayOwnWord } = useVoice();
  return (
    <fieldset
      aria-label={t("board.title")}
      className="mx-auto flex min-w-0 shrink-0 flex-wrap justify-center gap-6"
    >
      {keys.map(({ id, word, symbol, core, disabled, chosen, cued, onChoose }) => (
        <Control
          key={id}
          scanFirst
          disabled={disabled}
          aria-current={chosen || undefined}
          aria-description={cued ? t("concepts.cued") : undefined}
          onActivate={() => {
            sayOwnWord(word);
            onChoose();
          }}
          className={clsx(
            "flex min-h-24 min-w-24 cursor-pointer flex-col items-center justify-center p-1",
            "rounded-base border-2 font-semibold text-base/tight aria-disabled:cursor-default",
            "max-sm:not-enlarged:max-w-25.5 md:min-w-32 md:px-3 md:text-lg/tight",
            core ? "border-ochre bg-ochre-soft text-ochre" : "border-sea bg-card",
            core && disabled && !chosen && "opacity-50",
            chosen && "ring-6 ring-sea",
            cued && "ring-8 ring-starlight",
          )}
        >
          <span className="grid size-15 shrink-0 place-items-center md:not-enlarged:size-20">
            {symbol}
          </span>
          {word}
        </Control>
      ))}
    </fieldset>
  );
}
