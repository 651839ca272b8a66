"use client";

import type { LiveContent } from "@playpath/clinic";
import type { CardPlace, Choice, Offer, Order } from "@playpath/game-core";
import { Button, LinkButton } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { ACTIVITIES, ActivityTitle } from "@/activities/registry";
import { useTRPC } from "@/shared/api/trpc";
import { type Learner, withLearner } from "@/shared/learners/learner";
import { CardGrid } from "@/shared/play/card-places";
import { playSessionPath } from "@/shared/staff-pages/learner-paths";
import { NotFoundScreen } from "@/shared/staff-pages/load-states";
import { useCountAsUse } from "@/shared/staff-pages/page-use";
import { POLL_MS, usePlayingNow } from "@/shared/staff-pages/playing-now";
import { type Feed, playedIn } from "../feeds";
import { Log, useLiveWording } from "../log";
import { Bezel, Mirror, useLiveContent } from "../mirror";
import { WatchLink } from "../playing";
import { useWatch, type Watch } from "../watch";
import { Bar, CommandStatuses, CommonOrders, useCommands } from "./bar";
import { type Distress, useDistress } from "./distress";

export const SuperviseScreen = withLearner(Watched);

function Watched({ learner }: { learner: Learner }) {
  const t = useTranslations("live");
  const { watch, connected, of } = useWatch([learner.id]);
  const { feed, stale, barred } = of(learner.id);
  const { data: playing } = usePlayingNow(learner.id);
  const watched = { learnerId: learner.id, playSessionId: feed?.playSessionId ?? null };
  const { data: status } = useQuery(
    useTRPC().live.status.queryOptions(watched, { refetchInterval: POLL_MS }),
  );
  const { stopped = false, linked = true, ending = null } = status ?? {};
  const distress = useDistress(watched, stopped);
  const inGroup = playing?.find(({ group }) => group);
  if (barred) return <NotFoundScreen />;
  if (feed && !inGroup && (linked || feed.ended)) {
    // A device that falls silent may have uploaded its ending.
    const ended = stale && ending;
    const shown = ended ? { feed: { ...feed, ended, offers: [] }, stale: false } : { feed, stale };
    return <Session key={feed.playSessionId} {...{ learner, watch, distress, ...shown }} />;
  }

  function note() {
    if (inGroup) return t("mirror.inGroup");
    if (!linked) return t("mirror.unlinked");
    if (connected === false) return t("lost");
    return t(playing?.length === 0 ? "mirror.notPlaying" : "mirror.opening");
  }
  return (
    <>
      <Bar
        learner={learner}
        actions={inGroup ? <WatchLink playing={inGroup} /> : distress.button()}
      />
      {distress.notice}
      <div className="max-w-3xl">
        <Bezel note={note()} />
      </div>
    </>
  );
}

interface SessionProps {
  learner: Learner;
  watch: Watch | undefined;
  feed: Feed;
  stale: boolean;
  distress: Distress;
}

function Session({ learner, watch, feed, stale, distress }: SessionProps) {
  const t = useTranslations("live");
  useCountAsUse(feed.ended === null && !stale);
  const { commands, give } = useCommands(watch, feed);
  const { data: loaded } = useLiveContent(feed);
  const record = (
    <LinkButton href={playSessionPath(learner.id, feed.playSessionId)}>{t("record")}</LinkButton>
  );
  return (
    <>
      <Bar
        learner={learner}
        subject={loaded && <ActivityTitle of={playedIn(feed)} />}
        actions={<CommonOrders {...{ feed, distress, give }} />}
      >
        <CommandStatuses commands={commands} />
      </Bar>
      {distress.notice}
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
        <div className="space-y-4">
          <Mirror feed={feed} stale={stale} atEnd={record} />
          {loaded && !feed.ended && <Controls of="trial" {...{ feed, stale, loaded, give }} />}
        </div>
        <div className="space-y-4">
          {loaded && !feed.ended && <Controls of="play" {...{ feed, stale, loaded, give }} />}
          <Log log={feed.log} />
        </div>
      </div>
    </>
  );
}

interface ControlsProps {
  /** Those about the trial, or those that set something for the play session. */
  of: "trial" | "play";
  feed: Feed;
  stale: boolean;
  loaded: LiveContent;
  give(order: Order): void;
}

const isAbout = (offer: Offer) => {
  if (offer.current !== undefined) return "play";
  return offer.forTrial || offer.choices ? "trial" : null;
};

/** An offer that lapses, as between trials, keeps its place, so that no control moves under a hand. */
function useEveryOffer(offers: readonly Offer[]): Offer[] {
  const [kept, keep] = useState({ offers, all: [...offers] });
  if (kept.offers === offers) return kept.all;
  const all = [...new Map([...kept.all, ...offers].map((offer) => [offer.name, offer])).values()];
  keep({ offers, all });
  return all;
}

function Controls({ of, feed, stale, loaded, give }: ControlsProps) {
  const t = useTranslations("live.controls");
  const { LiveStatus, LiveCard } = ACTIVITIES[playedIn(feed).activity];
  const offers = useEveryOffer(feed.offers).filter((offer) => isAbout(offer) === of);
  const { view } = feed;
  if (of === "play" && offers.length === 0) return null;
  return (
    <section
      aria-label={t(of)}
      className="flex flex-wrap items-end gap-x-4 gap-y-3 rounded-base border bg-card p-4 shadow-soft"
    >
      {of === "trial" && (
        <h2 className="w-full font-bold">
          <LiveStatus view={view} />
        </h2>
      )}
      {offers.map((offer) => (
        <OfferControl
          // A claim that was begun on one board ends with it.
          key={offer.forTrial && offer.picks ? `${offer.name} ${feed.presentation}` : offer.name}
          offer={offer}
          open={!stale && feed.offers.includes(offer)}
          card={LiveCard && ((index) => <LiveCard {...{ index, view, loaded }} />)}
          places={feed.places ?? []}
          give={give}
        />
      ))}
    </section>
  );
}

interface OfferControlProps {
  offer: Offer;
  open: boolean;
  /** Draws one of the cards that the learner has before them. */
  card: ((index: number) => ReactNode) | undefined;
  places: readonly CardPlace[];
  give(order: Order): void;
}

function OfferControl({ offer, open, card, places, give }: OfferControlProps) {
  const t = useTranslations("live.controls");
  const wording = useLiveWording();
  const [picked, setPicked] = useState<Choice[]>([]);
  const { name, choices = [], picks = 1, current, forTrial } = offer;
  const label = wording.word("orders", name);

  if (choices.length === 0 || (current === undefined && !forTrial)) {
    return (
      <Button size="small" isDisabled={!open} onPress={() => give({ name, chosen: [...choices] })}>
        {label}
      </Button>
    );
  }

  function pick(choice: Choice): void {
    if (choice === current) return;
    const chosen = picked.includes(choice)
      ? picked.filter((one) => one !== choice)
      : [...picked, choice];
    setPicked(chosen.length < picks ? chosen : []);
    if (chosen.length === picks) give({ name, chosen });
  }

  const isCard = (choice: Choice) => card && forTrial && typeof choice === "number";
  function option(choice: Choice) {
    const on = choice === current || picked.includes(choice);
    const drawn = isCard(choice) && card?.(Number(choice));
    return (
      <Button
        key={choice}
        size="small"
        variant={on ? "primary" : "secondary"}
        {...((current !== undefined || picks > 1) && { "aria-pressed": on })}
        isDisabled={!open || !choices.includes(choice)}
        onPress={() => pick(choice)}
        className={drawn ? "relative p-1!" : "min-w-9"}
      >
        {drawn || wording.choice(choice)}
      </Button>
    );
  }

  const cards = choices.filter(isCard).map(Number);
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 font-semibold text-muted text-sm">
        {label}
        {picks > 1 && t("picks", { picks })}
      </legend>
      <div className="flex flex-wrap items-center gap-1.5">
        {cards.length > 0 && <CardGrid {...{ cards, places }}>{option}</CardGrid>}
        {choices.filter((choice) => !isCard(choice)).map(option)}
      </div>
    </fieldset>
  );
}
