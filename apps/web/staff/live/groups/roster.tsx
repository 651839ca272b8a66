import { isolate } from "@playpath/game-core";
import type { RoomAction, RoomView, SeatView } from "@playpath/game-core/cards/online";
import { Badge, Button, Card, IconButton, Menu, MenuItem, type Tone } from "@playpath/ui";
import {
  BatteryLow,
  DoorClosed,
  EllipsisVertical,
  HeartCrack,
  Pause,
  Play,
  Square,
} from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { figuresOf, SeatEmblem } from "@/kits/cards/group-table";
import type { Outputs } from "@/shared/api/trpc";
import { learnerPath } from "@/shared/staff-pages/learner-paths";
import { useJustChanged } from "@/shared/staff-pages/settled";

interface LeaderProps {
  view: RoomView;
  /** Only a learner's stop can be ordered without a connection: any other order would land too late. */
  live: boolean;
  give(action: RoomAction): void;
}

export function Orders({ view, live, give }: LeaderProps) {
  const t = useTranslations("groups.room");
  const { phase, seats, match, round } = view;
  const justToggled = useJustChanged(match?.paused === true);
  const justEnded = useJustChanged(phase === "playing");
  if (phase === "playing") {
    const type = match?.paused ? "resume" : "pause";
    return (
      <>
        <Button
          icon={match?.paused ? Play : Pause}
          isDisabled={!live}
          isPending={justToggled}
          onPress={() => give({ type })}
        >
          {t(type)}
        </Button>
        <Button
          key="finish"
          icon={Square}
          variant="danger"
          isDisabled={!live}
          onPress={() => give({ type: "finish" })}
        >
          {t("finish")}
        </Button>
      </>
    );
  }
  const someone = seats.some(
    ({ label, status }) => label.kind === "learner" && status === "present",
  );
  // Close is not where Finish was, so that a second press cannot close the group.
  return (
    <>
      <Button
        key="close"
        icon={DoorClosed}
        isDisabled={!live || justEnded}
        onPress={() => give({ type: "close" })}
      >
        {t("close")}
      </Button>
      <Button
        icon={Play}
        variant="primary"
        isDisabled={!live || !someone || justEnded}
        isPending={phase === "starting"}
        onPress={() => give({ type: "start" })}
      >
        {t(round === 0 ? "start" : "again")}
      </Button>
    </>
  );
}

export type Group = Outputs["groups"]["list"][number];

const TONES: Record<SeatView["status"], Tone> = {
  expected: "neutral",
  present: "success",
  away: "attention",
  out: "neutral",
};

const REASONS = [
  { reason: "clinician_stop", icon: Square },
  { reason: "distress", icon: HeartCrack },
  { reason: "fatigue", icon: BatteryLow },
] as const;

interface RosterProps extends LeaderProps {
  group: Group;
  /** The clinician's seat, if they play. */
  own: number | null;
}

/** The room knows only avatars. Names are joined to its seats here. */
export function Roster({ group, view, own, live, give }: RosterProps) {
  const t = useTranslations("groups.seats");
  return (
    <Card flush title={t("title")}>
      <ul>
        {view.seats.map((seat) => {
          const { number, status, heldFor } = seat;
          const { learner, linked = true } = group.seats.find((one) => one.number === number) ?? {};
          const figures = figuresOf(seat, view);
          return (
            <li key={number} className="flex items-center gap-3 border-t py-2.5 ps-4 pe-2 sm:ps-6">
              <SeatEmblem seat={seat} view={view} size={40} />
              <div className="min-w-0 flex-1">
                <p className="wrap-anywhere font-semibold">
                  {learner ? (
                    <Link href={learnerPath(learner.id, "history")} className="hover:underline">
                      <bdi>{learner.name}</bdi>
                    </Link>
                  ) : (
                    t(number === own ? "you" : "unknown")
                  )}
                </p>
                <p className="flex flex-wrap items-center gap-x-2 text-muted text-sm tabular-nums">
                  {heldFor === "distress" || heldFor === "fatigue" ? (
                    <Badge tone={heldFor === "distress" ? "danger" : "attention"}>
                      {t(`held.${heldFor}`)}
                    </Badge>
                  ) : linked ? (
                    <Badge tone={TONES[status]}>{t(`status.${status}`)}</Badge>
                  ) : (
                    <Badge tone="attention">{t("unlinked")}</Badge>
                  )}
                  {figures && t("figures", { sets: figures.sets, wrong: figures.wrongClaims })}
                </p>
                {learner && heldFor && (
                  <Button
                    size="small"
                    className="mt-1.5"
                    aria-label={t("letBackLabel", { name: isolate(learner.name) })}
                    isDisabled={!live}
                    onPress={() => give({ type: "let_back", seat: number })}
                  >
                    {t("letBack")}
                  </Button>
                )}
              </div>
              {learner && (
                <Menu
                  trigger={
                    <IconButton
                      icon={EllipsisVertical}
                      label={t("menu", { name: isolate(learner.name) })}
                      isDisabled={heldFor === "distress"}
                    />
                  }
                >
                  {REASONS.map(({ reason, icon }) => (
                    <MenuItem
                      key={reason}
                      icon={icon}
                      onAction={() => give({ type: "dismiss", seat: number, reason })}
                    >
                      {t(reason)}
                    </MenuItem>
                  ))}
                </Menu>
              )}
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
