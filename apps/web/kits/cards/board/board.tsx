import { ArrowBigDown, Check, Lightbulb, X } from "lucide-react";
import {
  lazy,
  type RefObject,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";
import type { Size } from "@/shared/fit/page";
import { DepthOrFlat } from "@/shared/graphics/depth-or-flat";
import { useOnResize } from "@/shared/graphics/use-size";
import { directionOf } from "@/shared/speech/locale";
import { useLocale } from "@/shared/speech/strings";
import styles from "./board.module.css";
import { CardControls } from "./card-controls";
import { useCardName, useSetStrings } from "./card-name";
import { cssColour } from "./face/marks";
import { FlatCards } from "./flat/flat-cards";
import { tableStyle } from "./looks";
import { type BoardAppearance, type BoardProps, DEFAULT_APPEARANCE } from "./props";
import { boxOf, rowsOf } from "./stage/layout";
import { borderOf, isAtRest, stateOf, useStage, type View } from "./stage/stage";

const Scene = lazy(() => import("./depth/scene"));

/** Fills its parent, which must have a size of its own. It knows no rules. */
export function Board(props: BoardProps) {
  const table = useRef<HTMLDivElement>(null);
  const size = useSize(table);
  const appearance = { ...DEFAULT_APPEARANCE, ...props.appearance };
  return (
    <div
      ref={table}
      className={styles.table}
      style={tableStyle(appearance.table, appearance.highContrast)}
    >
      {size && <Cards {...props} {...size} appearance={appearance} />}
    </div>
  );
}

interface CardsProps extends BoardProps, Size {
  appearance: BoardAppearance;
}

function Cards(props: CardsProps) {
  const { slots, deal, given = [], feedback = null, width, height, appearance } = props;
  const { selected = [], hinted = [], pointed = [], enabled, selectionColour = "chosen" } = props;
  const t = useSetStrings();
  const rightToLeft = directionOf(useLocale()) === "rtl";
  const still = useStillness() || appearance.reducedMotion;
  const space = { width, height, rightToLeft, cardSize: appearance.cardSize };
  const stage = useStage({ slots, given, deal, feedback, space, still });
  const view: View = { stage, appearance, selectionColour, selected, hinted, pointed, enabled };
  // The flat cards stay until the scene has drawn, so that the table is never bare.
  const [inDepth, setInDepth] = useState(false);

  const settled = stage.pieces.every(isAtRest);

  const { layout } = stage;
  const onArranged = useEffectEvent((rows: number[][]) => props.onArranged?.(rows));
  useLayoutEffect(() => onArranged(rowsOf(layout)), [layout]);

  return (
    // biome-ignore lint/a11y/useSemanticElements: these are not the fields of a form
    <div
      role="group"
      aria-label={t("set.board.label")}
      data-drawing={inDepth ? "3d" : "flat"}
      data-settled={settled}
      data-still={still || undefined}
      className={styles.layer}
    >
      <ClaimTray view={view} />
      <div aria-hidden className={styles.drawing}>
        <DepthOrFlat wanted={!appearance.flat} flat={null}>
          {(onLost) => <Scene view={view} onShown={setInDepth} onLost={onLost} />}
        </DepthOrFlat>
        {!inDepth && <FlatCards view={view} />}
      </div>
      <CardControls {...props} view={view} />
      <Badges view={view} />
    </div>
  );
}

/** Null until the element has been laid out. It keeps its last size while hidden. */
function useSize(element: RefObject<HTMLElement | null>) {
  const [size, setSize] = useState<{ width: number; height: number } | null>(null);
  useOnResize(element, ({ clientWidth: width, clientHeight: height }) => {
    if (width > 0 && height > 0) setSize({ width, height });
  });
  return size;
}

const query = () => matchMedia("(prefers-reduced-motion: reduce)");

function subscribe(onChange: () => void) {
  const list = query();
  list.addEventListener("change", onChange);
  return () => list.removeEventListener("change", onChange);
}

/** Whether the device itself asks for reduced motion. */
const useStillness = () => useSyncExternalStore(subscribe, () => query().matches);

const PADDING_PX = 10;

/** The hollow that holds the given cards and the place of the missing one, and their names. */
function ClaimTray({ view }: { view: View }) {
  const t = useSetStrings();
  const nameOf = useCardName();
  const { layout, script } = view.stage;
  const [first, vacancy] = [layout.claim[0], layout.claim.at(-1)];
  if (!first || !vacancy) return null;

  const tray = {
    ...boxOf({
      x: (first.x + vacancy.x) / 2,
      y: (first.y + vacancy.y) / 2,
      width: Math.abs(vacancy.x - first.x) + first.width + 2 * PADDING_PX,
      height: vacancy.y - first.y + first.height + 2 * PADDING_PX,
    }),
    borderRadius: boxOf(first).borderRadius + PADDING_PX,
  };
  return (
    <>
      <div className={styles.tray} style={tray} />
      {layout.claim.map((place, index) => {
        const card = script.given[index];
        const empty = card === undefined;
        return (
          <div
            key={`${place.x} ${place.y}`}
            role="img"
            aria-label={
              empty ? t("set.board.vacancy") : t("set.board.given", { card: nameOf(card) })
            }
            data-given={card}
            className={empty ? styles.vacancy : "absolute"}
            style={{ ...boxOf(place), fontSize: place.height / 2 }}
          >
            {empty && (script.space.rightToLeft ? "؟" : "?")}
          </div>
        );
      })}
    </>
  );
}

/** Gives every state of a card a form as well as a colour, over either drawing. */
function Badges({ view }: { view: View }) {
  return (
    <div aria-hidden className={styles.drawing}>
      {view.stage.pieces.map((piece) => {
        const state = stateOf(piece, view);
        const border = borderOf(state, view);
        // A won card loses its tick as it flies off.
        const marked = border && (piece.verdict || !piece.departure);
        if (piece.move || !(marked || state.hinted || state.pointed)) return null;
        const fontSize = Math.max(22, Math.min(36, piece.place.width / 7));
        return (
          <div
            key={piece.id}
            data-verdict={state.verdict}
            data-lifted={state.lifted || undefined}
            className={styles.badges}
            style={{ ...boxOf(piece.place), fontSize }}
          >
            {state.hinted && (
              <span className={styles.hint}>
                <span className={styles.bulb}>
                  <Lightbulb />
                </span>
              </span>
            )}
            {marked && (
              <span className={styles.badge} style={{ background: cssColour(border) }}>
                {state.verdict === "valid" && <Check />}
                {state.verdict === "invalid" && <X />}
                {!state.verdict && <span className={styles.pip} />}
              </span>
            )}
            {state.pointed && <ArrowBigDown className={styles.arrow} />}
          </div>
        );
      })}
    </div>
  );
}
