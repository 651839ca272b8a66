import styles from "./board.module.css";
import { useCardName, useSetStrings } from "./card-name";
import { boxOf } from "./stage/layout";
import type { View } from "./stage/view";

const PADDING_PX = 10;

/** The hollow that holds the given cards and the place of the missing one, and their names. */
export function ClaimTray({ view }: { view: View }) {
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
