import type { Delivery, Order } from "@playpath/game-core";
import { Badge, Button, type Tone } from "@playpath/ui";
import {
  Check,
  ChevronLeft,
  Clock,
  Ellipsis,
  type LucideIcon,
  Minus,
  Pause,
  Play,
  Square,
  WifiOff,
} from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { randomId } from "@/shared/api/random";
import { Avatar } from "@/shared/avatars/avatar";
import type { Learner } from "@/shared/learners/learner";
import { useJustChanged } from "@/shared/staff-pages/settled";
import type { Feed } from "../feeds";
import { useLiveWording } from "../log";
import type { Watch } from "../watch";
import type { Distress } from "./distress";

interface Command {
  readonly id: string;
  readonly order: Order;
  readonly status: Delivery | "pending";
}

const KEPT = 3;

/** Sends orders about what `feed` now shows, and follows the latest few, newest first. */
export function useCommands(watch: Watch | undefined, feed: Feed) {
  const [sent, setSent] = useState<readonly Command[]>([]);

  async function give(order: Order): Promise<void> {
    const id = randomId();
    setSent((before) => [{ id, order, status: "pending" }, ...before.slice(0, KEPT - 1)]);
    const status = (await watch?.command(feed, id, order)) ?? "undelivered";
    setSent((before) => before.map((one) => (one.id === id ? { ...one, status } : one)));
  }

  // A confirmation can be lost on its way back. The device's log has the last word.
  const saved = (id: string) =>
    feed.log.some((entry) => "commandId" in entry && entry.commandId === id);
  const commands = sent.map((one): Command => (saved(one.id) ? { ...one, status: "done" } : one));
  return { commands, give: (order: Order) => void give(order) };
}

interface BarProps {
  learner: Learner;
  subject?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** It stays at the top of the window, so that Stop is always in view. */
export function Bar({ learner, subject, actions, children }: BarProps) {
  const t = useTranslations("live");
  return (
    <div className="sticky top-0 z-20 -mx-2 -mt-5 mb-1 flex flex-wrap items-center gap-x-4 gap-y-2 bg-paper p-2">
      <div className="flex min-w-0 flex-1 basis-56 items-center gap-2">
        <Link
          href="/live"
          aria-label={t("back")}
          className="-ms-2 grid size-11 shrink-0 place-items-center rounded-base text-muted hover:text-ink"
        >
          <ChevronLeft size={22} />
        </Link>
        <Avatar name={learner.avatar} />
        <div className="ms-1 min-w-0">
          <h1 className="truncate font-bold text-xl tracking-tight">{learner.name}</h1>
          <p className="truncate text-muted text-sm">{subject}</p>
        </div>
      </div>
      {actions}
      {children}
    </div>
  );
}

interface CommonOrdersProps {
  feed: Feed;
  distress: Distress;
  give(order: Order): void;
}

export function CommonOrders({ feed, distress, give }: CommonOrdersProps) {
  const t = useTranslations("live.orders");
  const offered = (name: string) => feed.offers.some((offer) => offer.name === name);
  const toggle = offered("resume") ? "resume" : "pause";
  const justToggled = useJustChanged(toggle);
  const sends = (name: "pause" | "resume" | "stop") => ({
    children: t(name),
    isDisabled: !offered(name),
    onPress: () => give({ name, chosen: [] }),
  });
  return (
    <div className="flex gap-2 max-sm:w-full max-sm:*:flex-1 max-sm:*:px-2 sm:*:min-w-28">
      <Button
        icon={toggle === "resume" ? Play : Pause}
        isPending={justToggled}
        {...sends(toggle)}
      />
      {distress.button(
        offered("distress") ? () => give({ name: "distress", chosen: [] }) : undefined,
      )}
      <Button icon={Square} variant="danger" {...sends("stop")} />
    </div>
  );
}

const LOOKS: Record<Command["status"], { tone: Tone; icon: LucideIcon }> = {
  pending: { tone: "neutral", icon: Ellipsis },
  done: { tone: "success", icon: Check },
  late: { tone: "attention", icon: Clock },
  ignored: { tone: "attention", icon: Minus },
  undelivered: { tone: "danger", icon: WifiOff },
};

export function CommandStatuses({ commands }: { commands: readonly Command[] }) {
  const t = useTranslations("live");
  const { order } = useLiveWording();
  return (
    <div
      role="log"
      aria-label={t("commands")}
      className="flex h-6 w-full flex-wrap gap-2 overflow-hidden"
    >
      {commands.map((one) => (
        <Badge key={one.id} {...LOOKS[one.status]}>
          {t(`status.${one.status}`, { order: order(one.order) })}
        </Badge>
      ))}
    </div>
  );
}
