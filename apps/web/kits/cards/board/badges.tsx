import { ArrowBigDown, Check, Lightbulb, X } from "lucide-react";
import styles from "./board.module.css";
import { cssColour } from "./face/marks";
import { boxOf } from "./stage/layout";
import { borderOf, stateOf, type View } from "./stage/view";

/** Gives every state of a card a form as well as a colour, over either drawing. */
export function Badges({ view }: { view: View }) {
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
