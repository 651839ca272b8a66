import { type CSSProperties, type ReactNode, useMemo } from "react";
import { FACE_VIEW_BOX, FaceArt } from "../card-face";
import { FACE } from "../face/drawing";
import { cssColour } from "../face/marks";
import { BackArt } from "../looks";
import { BOARD_MS } from "../props";
import { borderWidthOf, boxOf, type Place, type Point, SIZES } from "../stage/layout";
import { borderOf, deckOf, type Piece, type Span, stateOf, type View } from "../stage/stage";
import styles from "./flat.module.css";

const UPRIGHT_VIEW_BOX = `${-FACE.height / 2} ${-FACE.width / 2} ${FACE.height} ${FACE.width}`;

export function FlatCards({ view }: { view: View }) {
  // In an order that never changes, since moving an element restarts its animation.
  const pieces = view.stage.pieces.toSorted((a, b) => a.id - b.id);
  return pieces.map((piece) => <FlatCard key={piece.id} piece={piece} view={view} />);
}

function FlatCard({ piece, view }: { piece: Piece; view: View }) {
  const { place, arrival, move, departure, verdict } = piece;
  const { appearance, stage } = view;
  const state = stateOf(piece, view);
  const border = borderOf(state, view);
  const { still, space } = stage.script;
  // With nothing to animate, a card is shown from when the cards before it have gone.
  const blocked = stage.pieces.some((other) => other.departure && other.verdict);
  if (still && arrival && blocked) return null;

  const style = {
    ...boxOf(still && move && blocked ? move.from : place),
    zIndex: departure ? 3 : arrival || move ? 2 : border ? 1 : 0,
    "--border": border && cssColour(border),
    "--border-width": `${borderWidthOf(place)}px`,
    "--lift-ms": `${BOARD_MS.lift}ms`,
  };
  const upright = style.height > style.width;
  const shake = verdict?.kind === "invalid" ? verdict : undefined;
  const motion = (name: string, span: Span | undefined, other: Point | Place = place) => ({
    name,
    span: still ? undefined : span,
    place,
    other,
  });
  return (
    <div className={styles.piece} data-arriving={arrival && true} style={style}>
      <Motion {...motion("leave", departure, departure?.to)}>
        <Motion {...motion("move", move, move?.from)}>
          <Motion {...motion("arrive", arrival, deckOf(space, place))}>
            <Motion {...motion("shake", shake && { ...shake, end: shake.start + BOARD_MS.shake })}>
              <div
                className={styles.face}
                data-bordered={border}
                data-lifted={(!still && state.lifted) || undefined}
                data-glowing={state.verdict === "valid" || undefined}
                data-dimmed={state.dimmed || undefined}
                data-outlined={appearance.highContrast || undefined}
              >
                <svg aria-hidden viewBox={upright ? UPRIGHT_VIEW_BOX : FACE_VIEW_BOX}>
                  <g
                    transform={`rotate(${upright ? -90 : 0}) scale(${SIZES[appearance.cardSize].symbols})`}
                  >
                    <FaceArt card={piece.card} appearance={appearance} />
                  </g>
                </svg>
              </div>
              {arrival && !still && (
                <div className={styles.back}>
                  <BackArt back={appearance.back} />
                </div>
              )}
            </Motion>
          </Motion>
        </Motion>
      </Motion>
    </div>
  );
}

interface MotionProps {
  name: string;
  span: Span | undefined;
  place: Place;
  /** Where the motion comes from, or goes to. */
  other: Point | Place;
  children: ReactNode;
}

/** Plays one of the style sheet's animations over a span, joining it midway if it has begun. */
function Motion({ name, span, place, other, children }: MotionProps) {
  const start = span?.start;
  const delay = useMemo(() => (start ?? 0) - performance.now(), [start]);
  const style = span && {
    animationDelay: `${delay}ms`,
    animationDuration: `${span.end - span.start}ms`,
    "--offset": `${other.x - place.x}px ${other.y - place.y}px`,
    "--scale": "width" in other ? `${other.width / place.width} ${other.height / place.height}` : 1,
  };
  return (
    <div className={styles.motion} data-motion={span && name} style={style as CSSProperties}>
      {children}
    </div>
  );
}
