import type { DeviceBoard } from "@playpath/clinic";
import clsx from "clsx";
import { ArrowLeft, FolderOpen } from "lucide-react";
import { type CSSProperties, useRef, useState } from "react";
import { Control } from "@/shared/access/control";
import { useAccessProfile } from "@/shared/access/profile";
import { useVoice } from "@/shared/access/use-voice";
import { keyTint } from "@/shared/content/key-tint";
import { Fitted } from "@/shared/fit/fitted";
import { clamp } from "@/shared/fit/page";
import {
  Board,
  type BoardKey,
  type BoardLayout,
  CELL_GAP_PX,
  type OwnBoard,
} from "@/shared/play/board";
import type { ReleaseReader } from "@/shared/play/playable";
import { useStrings } from "@/shared/speech/strings";

type Route = DeviceBoard["routes"][string];

/**
 * Whether someone who presses live buttons at random would say each word equally often. If not, as
 * with one word in Drinks and two in Toys, chance would no longer be one in the number of cards.
 */
export function isEven(routes: readonly Route[]): boolean {
  const presses = routes.flat();
  const liveOn = (page: number) =>
    new Set(presses.filter((press) => press.page === page).map(({ cell }) => cell)).size;
  return routes.every(
    (route) => route.reduce((odds, { page }) => odds * liveOn(page), 1) === routes.length,
  );
}

/** A picture that cannot be had leaves its button with a label, and stops no play. */
export async function openBoard(board: DeviceBoard, reader: ReleaseReader): Promise<OwnBoard> {
  const pictures = new Map<string, string>();
  await Promise.allSettled(
    Object.entries(board.files).map(async ([path, sha256]) =>
      pictures.set(sha256, await reader.picture(board, path)),
    ),
  );

  return (ids, { scored }) => {
    const routes = ids.map((id) => board.routes[id]).filter((route) => route !== undefined);
    if (routes.length < ids.length || (scored && !isEven(routes))) return null;
    const reached = new Set(routes.flat().map(({ page }) => page));
    const pages = board.pages.filter(({ page }) => reached.has(page));
    const hasFolders = pages.length > 1;
    return {
      columns: Math.max(...pages.map(({ columns }) => columns)),
      rows: Math.max(...pages.map(({ columns, cells }) => cells.length / columns)),
      hasFolders,
      draw(keys, core, layout) {
        const words = keys.map((key) => ({ ...key, route: board.routes[key.id] ?? [] }));
        return <OwnPage {...{ board, pictures, words, core, layout, hasFolders }} />;
      },
    };
  };
}

interface Word extends BoardKey {
  readonly route: Route;
}

interface OwnPageProps {
  board: DeviceBoard;
  pictures: ReadonlyMap<string, string>;
  words: readonly Word[];
  core: readonly BoardKey[];
  layout: BoardLayout;
  hasFolders: boolean;
}

const KEY = "relative min-h-0 min-w-0 rounded-md border bg-card";
/** A label is never cut short. One that is too long at this size goes on to another line. */
const LEAST_LABEL_PX = 11;

/**
 * The learner's own board, with every button in its usual place. Only the trial's words, and the
 * ways to them and home, are live, so an answer is always one of the cards that the record names.
 */
function OwnPage({ board, pictures, words, core, layout, hasFolders }: OwnPageProps) {
  const t = useStrings();
  const { sayOwnWord } = useVoice();
  const { textScale } = useAccessProfile();
  const group = useRef<HTMLDivElement>(null);
  const [trail, setTrail] = useState([0]);
  const depth = trail.length - 1;
  const page = board.pages.find((one) => one.page === trail[depth]);
  if (!page) return null;
  const isWaiting = words.some(({ disabled }) => disabled);

  function turnTo(pages: number[]): void {
    setTrail(pages);
    // The button that was pressed is about to go.
    group.current?.focus({ preventScroll: true });
  }

  const keys = page.cells.map((button, cell) => {
    const place = `${page.page} ${cell}`;
    if (!button) return <span key={place} />;
    const { label, speech, picture, colour, goesHome } = button;
    const src = pictures.get(picture ?? "");
    const face = (
      <Fitted
        leastPx={LEAST_LABEL_PX}
        className="justify-center-safe flex size-full flex-col overflow-hidden text-base/none"
      >
        {src && (
          <span className="relative min-h-1/4 flex-1">
            <img
              src={src}
              alt=""
              draggable={false}
              className="absolute size-full object-contain mix-blend-multiply"
            />
          </span>
        )}
        <bdi className="pb-[0.2em]">{label}</bdi>
      </Fitted>
    );
    const ahead = words.filter(
      ({ route }) => route[depth]?.page === page.page && route[depth].cell === cell,
    );
    const [word] = ahead;
    if (!word && goesHome && depth > 0) {
      return (
        <Control
          key={place}
          disabled={isWaiting}
          aria-label={label || t("board.title")}
          onActivate={() => turnTo([0])}
          style={keyTint(colour)}
          className={clsx(KEY, "cursor-pointer border-sea aria-disabled:cursor-default")}
        >
          {face}
        </Control>
      );
    }
    if (!word) {
      return (
        <button
          key={place}
          type="button"
          disabled
          className={clsx(KEY, "border-line-strong/60 opacity-55")}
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
          "z-1 cursor-pointer border-sea ring-2 ring-sea aria-disabled:cursor-default",
          !next && word.chosen && "ring-6!",
          cued && "ring-8! ring-starlight!",
        )}
      >
        {face}
        {next && <FolderOpen size={16} className="absolute end-0.5 top-0.5" />}
      </Control>
    );
  });

  // One size for most labels, so that the board reads evenly.
  const labelScale = clamp(0.8, layout.cell.width / 76, textScale / 100);
  const back: BoardKey = {
    id: "back",
    core: true,
    silent: true,
    word: t("app.back"),
    symbol: <ArrowLeft strokeWidth={1.5} />,
    disabled: depth === 0 || isWaiting,
    onChoose: () => turnTo(trail.slice(0, -1)),
  };
  return (
    <Board keys={hasFolders ? [back, ...core] : core} layout={layout}>
      <div
        ref={group}
        tabIndex={-1}
        dir="ltr"
        data-own-board
        className="grid shrink-0 font-semibold shadow-none outline-none"
        style={{
          ...({ "--text-scale": labelScale } as CSSProperties),
          gap: CELL_GAP_PX,
          gridTemplateColumns: `repeat(${page.columns}, ${layout.cell.width}px)`,
          gridAutoRows: layout.cell.height,
        }}
      >
        {keys}
      </div>
    </Board>
  );
}
