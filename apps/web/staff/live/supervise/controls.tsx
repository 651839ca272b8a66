import type { LiveContent } from "@playpath/clinic";
import type { Offer, Order } from "@playpath/game-core";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { ACTIVITIES } from "@/activities/registry";
import { playedIn } from "../feed-activity";
import type { Feed } from "../feeds";
import { OfferControl } from "./offer-control";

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

export function Controls({ of, feed, stale, loaded, give }: ControlsProps) {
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
