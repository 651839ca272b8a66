import { Lock } from "lucide-react";
import type { CSSProperties } from "react";
import { Control } from "@/shared/access/control";
import { isVirtualPointer } from "@/shared/access/controls";
import { Avatar } from "@/shared/avatars/avatar";
import { useListener } from "@/shared/browser/effects";
import { useSetStrings } from "../board/card-name";
import { Countdown } from "./countdown";
import { type MatchScreenProps, playerStyle } from "./props";
import styles from "./zones.module.css";

/** More players than this also sit along the table's other two edges, where there is room. */
const ON_TWO_EDGES = 4;

/** Every press is sent as it arrives. The rules give the floor to the first and ignore the rest. */
export function Zones({ view, players, send }: MatchScreenProps) {
  const t = useSetStrings();
  const buzz = (player: number) => send({ type: "buzz", player });

  // On the window, which a key that serves as a scanning switch never reaches.
  useListener("window", "keydown", ({ code, repeat, ctrlKey, metaKey, altKey }) => {
    const digit = /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1];
    if (!digit || repeat || ctrlKey || metaKey || altKey) return;
    if (Number(digit) <= players.length) buzz(Number(digit) - 1);
  });

  return players.map((player, seat) => {
    const { figures, canBuzz, lockedOutUntil = null } = view.players[seat] ?? {};
    const hasFloor = view.floor?.player === seat;
    const areas = {
      "--sides": zoneArea("sides", seat, players.length),
      "--ends": zoneArea("ends", seat, players.length),
      "--round": zoneArea("round", seat, players.length),
    } as CSSProperties;
    return (
      // A race is won on the way down, whereas a control acts on release.
      <div
        key={seat}
        data-seat={seat}
        data-round={players.length > ON_TWO_EDGES || undefined}
        className={styles.place}
        style={{ ...areas, ...playerStyle(player) }}
        onPointerDown={({ button, nativeEvent }) =>
          button === 0 && !isVirtualPointer(nativeEvent) && buzz(seat)
        }
      >
        <Control
          quick
          scanFirst
          disabled={!canBuzz}
          aria-label={t("set.match.zone", { name: player.name, score: figures?.score ?? 0 })}
          aria-keyshortcuts={String(seat + 1)}
          aria-current={hasFloor || undefined}
          data-waiting={
            (!hasFloor && (view.floor !== null || lockedOutUntil !== null)) || undefined
          }
          className={styles.zone}
          onActivate={() => buzz(seat)}
        >
          <kbd>{seat + 1}</kbd>
          <Avatar name={player.emblem} size={34} />
          <b dir="ltr">{figures?.score}</b>
          {lockedOutUntil !== null && (
            <Countdown icon={Lock} clock={view.clock} until={lockedOutUntil} />
          )}
        </Control>
      </div>
    );
  });
}

type Edge = "start" | "top" | "end" | "bottom";

/** The table spans this many tracks each way, which one to four zones can share equally. */
const TRACKS = 12;

const EDGES = {
  sides: ["start", "end"],
  ends: ["bottom", "top"],
  round: ["start", "end", "bottom", "top"],
} as const satisfies Record<string, readonly Edge[]>;

/** A zone's `grid-area`, in a grid with one more track beyond each edge of the table. */
function zoneArea(arrangement: keyof typeof EDGES, seat: number, seats: number): string {
  const edges = EDGES[arrangement];
  const side = seat % edges.length;
  const sharing = Math.ceil((seats - side) / edges.length);
  const span = TRACKS / sharing;
  const along = 2 + Math.floor(seat / edges.length) * span;
  const edge = edges[side];
  const across = edge === "start" || edge === "top" ? 1 : TRACKS + 2;
  return edge === "start" || edge === "end"
    ? `${along} / ${across} / span ${span} / span 1`
    : `${across} / ${along} / span 1 / span ${span}`;
}
