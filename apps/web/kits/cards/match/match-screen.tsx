import { useContext } from "react";
import { AccessPlanContext } from "@/shared/access/access-scope";
import { Heading } from "@/shared/access/heading";
import { useSetSound } from "../sound/use-set-sound";
import { Actions } from "./actions";
import { Figures } from "./figures";
import styles from "./match.module.css";
import { PauseMenu } from "./pause-menu";
import type { MatchScreenProps } from "./props";
import { Scores } from "./scores";
import { Strip } from "./strip";
import { Table } from "./table";
import { useNews } from "./use-news";
import { usePausing } from "./use-pausing";
import { Zones } from "./zones";

/** Shows a match and sends its inputs, wherever it runs. Give each match its own `key`. */
export function MatchScreen(props: MatchScreenProps) {
  const { title, view, preferences } = props;
  const play = useSetSound(preferences);
  const toast = useNews(props, play);
  usePausing(props);
  const zoned = view.rules.claiming === "tap_zones";
  const dwelling = useContext(AccessPlanContext).dwellMs !== null;

  return (
    <main className={styles.screen} data-phase={view.phase} data-dwelling={dwelling || undefined}>
      {/* Mounted anew on resuming, so that it takes the focus that the pause menu held. */}
      <Heading key={String(view.paused)} className="sr-only">
        {title}
      </Heading>
      {/* Hidden rather than removed, so that resuming needs no new deal and no new scene. */}
      <div inert={view.paused} data-zoned={zoned || undefined} className={styles.match}>
        {!zoned && <Scores {...props} />}
        <Figures {...props} />
        <div className={styles.arena}>
          {zoned && <Zones {...props} />}
          <Table {...props} play={play} />
        </div>
        <Strip {...props} toast={toast} />
        <Actions {...props} />
      </div>
      {view.paused && <PauseMenu {...props} />}
    </main>
  );
}
