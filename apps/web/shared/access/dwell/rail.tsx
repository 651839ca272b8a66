import { ChevronDown, ChevronUp, Eye, EyeClosed } from "lucide-react";
import { type RefObject, useState } from "react";
import { useStrings } from "@/shared/speech/strings";
import styles from "../access.module.css";
import { Action } from "../action";
import { Ring } from "./ring";
import { useDwell } from "./use-dwell";
import { useScroller } from "./use-scroller";

/** Of the visible height, so that nothing is scrolled past unseen. */
const SCROLL_SHARE = 0.5;

/** Runs dwell, and gives the eyes somewhere to rest, a way to turn it off and a way to scroll. */
export function DwellRail({
  scope,
  dwellMs,
}: {
  scope: RefObject<Element | null>;
  dwellMs: number;
}) {
  const t = useStrings();
  const [resting, setResting] = useState(false);
  const dwelling = useDwell(
    scope,
    dwellMs,
    (control) => !resting || control.matches("[data-rest]"),
  );
  const scroller = useScroller();
  const scroll = (direction: number) => () =>
    scroller?.scrollBy(0, direction * SCROLL_SHARE * scroller.clientHeight);

  return (
    <aside aria-label={t("access.rest")} className={styles.rail}>
      <Action
        data-rest
        icon={resting ? Eye : EyeClosed}
        tone={resting ? "primary" : "plain"}
        onActivate={() => setResting(!resting)}
      >
        {t(resting ? "access.wake" : "access.rest")}
      </Action>
      <p className={styles.restArea}>
        <span className="sr-only">{t(resting ? "access.resting" : "access.rest_area")}</span>
      </p>
      {scroller && (
        <>
          <Action icon={ChevronUp} onActivate={scroll(-1)}>
            {t("access.scroll_up")}
          </Action>
          <Action icon={ChevronDown} onActivate={scroll(1)}>
            {t("access.scroll_down")}
          </Action>
        </>
      )}
      {dwelling && <Ring dwelling={dwelling} dwellMs={dwellMs} />}
    </aside>
  );
}
