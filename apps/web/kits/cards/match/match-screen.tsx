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
  const { title, goal, view, viewer, players, preferences, menu, menuNote, send } = props;
  const { online, notice } = props;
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
        {!zoned && <Scores view={view} players={players} />}
        <Figures view={view} viewer={viewer} back={preferences.appearance.back} />
        <div className={styles.arena}>
          {zoned && <Zones view={view} players={players} send={send} />}
          <Table view={view} players={players} preferences={preferences} send={send} play={play} />
        </div>
        <Strip
          toast={toast}
          view={view}
          viewer={viewer}
          players={players}
          goal={goal}
          notice={notice}
        />
        <Actions view={view} online={online} send={send} />
      </div>
      {view.paused && (
        <PauseMenu title={title} menu={menu} menuNote={menuNote} online={online} send={send} />
      )}
    </main>
  );
}
