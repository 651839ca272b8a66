import type { DeviceBoard } from "@playpath/clinic";
import clsx from "clsx";
import { ArrowLeft, FolderOpen } from "lucide-react";
import { useRef, useState } from "react";
import { Control } from "@/features/access/control";
import { useStrings } from "@/features/play/content/strings";
import { Action } from "@/features/play/screens/action";
import type { BoardKey } from "@/features/play/screens/board";
import { useVoice } from "@/features/play/use-voice";
import { keyTint } from "../key-tint";
import type { Route } from "./routes";

export interface Word extends BoardKey {
  readonly route: Route;
}

interface OwnBoardProps {
  board: DeviceBoard;
  pictures: ReadonlyMap<string, string>;
  words: readonly Word[];
}

const KEY =
  "relative flex min-h-0 min-w-0 flex-col items-center justify-center rounded-md border-2 bg-card p-0.5";

/**
 * The learner's own board, with every button in its usual place. Only the trial's words, and the
 * links on the way to them, are live, so a press is always one of the cards that the record names.
 */
export function OwnBoard({ board, pictures, words }: OwnBoardProps) {
  const t = useStrings();
  const { sayOwnWord } = useVoice();
  const group = useRef<HTMLFieldSetElement>(null);
  const [trail, setTrail] = useState([0]);
  const depth = trail.length - 1;
  const page = board.pages.find((one) => one.page === trail[depth]);
  if (!page) return null;

  function turnTo(pages: number[]): void {
    setTrail(pages);
    // The button that was pressed is about to go.
    group.current?.focus({ preventScroll: true });
  }

  const keys = page.cells.map((button, cell) => {
    const place = `${page.page} ${cell}`;
    if (!button) return <span key={place} />;
    const { label, speech, picture, colour } = button;
    const src = pictures.get(picture ?? "");
    const face = (
      <>
        {src && (
          <img
            src={src}
            alt=""
            draggable={false}
            className="min-h-0 w-full flex-1 object-contain mix-blend-multiply"
          />
        )}
        <bdi
          className={clsx("max-w-full shrink-0", src ? "truncate" : "wrap-anywhere line-clamp-3")}
        >
          {label}
        </bdi>
      </>
    );
    const ahead = words.filter(
      ({ route }) => route[depth]?.page === page.page && route[depth].cell === cell,
    );
    const [word] = ahead;
    if (!word) {
      return (
        <button
          key={place}
          type="button"
          disabled
          className={clsx(KEY, "opacity-35")}
          style={keyTint(colour)}
        >
          {face}
        </button>
      );
    }
    const next = word.route[depth + 1];
    const cued = ahead.some((one) => one.cued);
    return (
      <Control
        key={place}
        scanFirst
        disabled={word.disabled}
        aria-label={label || (next ? t("board.title") : word.word)}
        aria-current={(!next && word.chosen) || undefined}
        aria-description={cued ? t("concepts.cued") : undefined}
        onActivate={() => {
          if (next) return turnTo([...trail, next.page]);
          sayOwnWord(speech || word.word);
          word.onChoose();
        }}
        style={keyTint(colour)}
        className={clsx(
          KEY,
          "z-1 cursor-pointer border-sea shadow-soft aria-disabled:cursor-default",
          !next && word.chosen && "ring-6 ring-sea",
          cued && "ring-8 ring-starlight",
        )}
      >
        {face}
        {next && <FolderOpen size={16} className="absolute end-1 top-1" />}
      </Control>
    );
  });

  const { columns, cells } = page;
  const rows = cells.length / columns;
  return (
    <fieldset
      ref={group}
      tabIndex={-1}
      data-own-board
      aria-label={t("board.title")}
      className="flex min-w-0 flex-col items-center shadow-none outline-none"
    >
      <div className="max-w-full overflow-x-auto p-2">
        <div
          dir="ltr"
          className="grid max-w-full gap-1.5 font-semibold text-sm/tight"
          style={{
            gridTemplateColumns: `repeat(${columns}, minmax(2.75rem, 1fr))`,
            gridAutoRows: `clamp(2.75rem, 42dvh / ${rows}, 7rem)`,
            inlineSize: `${8 * columns}rem`,
          }}
        >
          {keys}
        </div>
      </div>
      {board.pages.length > 1 && (
        <Action
          icon={ArrowLeft}
          shape="wide"
          className={clsx(depth === 0 && "invisible")}
          disabled={depth === 0 || words.some(({ disabled }) => disabled)}
          onActivate={() => turnTo(trail.slice(0, -1))}
        >
          {t("app.back")}
        </Action>
      )}
    </fieldset>
  );
}
