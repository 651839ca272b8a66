import clsx from "clsx";
import type { ReactNode } from "react";
import { Control } from "@/shared/access/control";
import { useVoice } from "@/shared/access/use-voice";
import { Fitted } from "@/shared/fit/fitted";
import { type Size, span } from "@/shared/fit/page";
import { useStrings } from "@/shared/speech/strings";

export interface BoardKey {
  readonly id: string;
  readonly word: string;
  readonly symbol: ReactNode;
  /** A core word belongs to no trial, and is tinted to stand apart from the choices. */
  readonly core?: boolean;
  /** It works the board, and is not something that the learner says. */
  readonly silent?: boolean;
  readonly disabled: boolean;
  readonly chosen?: boolean;
  readonly cued?: boolean;
  onChoose(): void;
}

export interface BoardLayout {
  /** Whether the board stands beside the cards, or else under them. */
  readonly beside: boolean;
  readonly key: Size;
  readonly columns: number;
  readonly gap: number;
  /** A button of the learner's own board. */
  readonly cell: Size;
}

/** The space between the buttons of a learner's own board. */
export const CELL_GAP_PX = 3;

/** The pages of a learner's own board that one trial can reach, measured by the largest. */
export interface OwnPages {
  readonly columns: number;
  readonly rows: number;
  /** Whether it adds a key for going back. */
  readonly hasFolders: boolean;
  draw(words: readonly BoardKey[], core: readonly BoardKey[], layout: BoardLayout): ReactNode;
}

/**
 * Finds a trial's words on the learner's own board, or gives null if that cannot offer them. They
 * are `scored` when one of them is right, and the others wrong.
 */
export type OwnBoard = (ids: readonly string[], trial: { scored: boolean }) => OwnPages | null;

interface BoardProps {
  keys: readonly BoardKey[];
  layout: BoardLayout;
  /** A page of the learner's own board, to stand before the keys. */
  children?: ReactNode;
}

/** An AAC symbol board. It knows nothing of games: its keys may come from anywhere. */
export function Board({ keys, layout, children }: BoardProps) {
  const t = useStrings();
  const { sayOwnWord } = useVoice();
  const { beside, key, columns, gap } = layout;
  return (
    <fieldset
      aria-label={t("board.title")}
      className={clsx("flex min-w-0 shrink-0 items-center gap-apart", !beside && "flex-col")}
    >
      {children}
      {keys.length > 0 && (
        <div
          className="flex shrink-0 flex-wrap justify-center gap-apart"
          style={{ width: span(columns, key.width, gap) }}
        >
          {keys.map(({ id, word, symbol, core, silent, disabled, chosen, cued, onChoose }) => (
            <Control
              key={id}
              scanFirst
              disabled={disabled}
              aria-current={chosen || undefined}
              aria-description={cued ? t("concepts.cued") : undefined}
              onActivate={() => {
                if (!silent) sayOwnWord(word);
                onChoose();
              }}
              style={key}
              className={clsx(
                "cursor-pointer rounded-base border-2 font-semibold aria-disabled:cursor-default",
                core ? "border-ochre bg-ochre-soft text-ochre" : "border-sea bg-card",
                core && disabled && !chosen && "opacity-50",
                chosen && "ring-6 ring-sea tight:ring-4",
                cued && "ring-8 ring-starlight tight:ring-5",
              )}
            >
              <Fitted className="flex size-full flex-col items-center p-0.5 text-base/[1.1] lg:text-lg/[1.1]">
                <span className="relative min-h-1/2 w-full flex-1 *:absolute *:size-full *:object-contain">
                  {symbol}
                </span>
                {word}
              </Fitted>
            </Control>
          ))}
        </div>
      )}
    </fieldset>
  );
}
