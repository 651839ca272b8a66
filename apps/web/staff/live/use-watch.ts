import { useMutation } from "@tanstack/react-query";
import { useCallback, useEffect, useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { connect } from "@/shared/realtime/connect";
import { feedOf, isStale, sharedNow } from "./feeds";
import { NOT_YET, openWatch, type Watch, type WatcherSocket } from "./watch";

const CHECK_MS = 1_000;

/** Watches these learners, who are told so, for as long as the caller is on the page. */
export function useWatch(learnerIds: readonly string[]) {
  const openSocket = useStaffSocket();
  const [watch, setWatch] = useState<Watch>();
  const [{ feeds, connected, barred }, setWatching] = useState(NOT_YET);
  const [now, setNow] = useState(sharedNow);

  useEffect(() => {
    const opening = openSocket().then((socket) => openWatch(socket, setWatching));
    opening.then(setWatch, () => setWatching({ ...NOT_YET, connected: false }));
    const timer = setInterval(() => setNow(sharedNow()), CHECK_MS);
    return () => {
      clearInterval(timer);
      void opening.then(({ close }) => close(), console.warn);
    };
  }, [openSocket]);

  const wanted = learnerIds.toSorted().join();
  useEffect(() => watch?.follow(wanted ? wanted.split(",") : []), [watch, wanted]);

  function of(learnerId: string) {
    const feed = feedOf(feeds, learnerId, now);
    const stale = feed?.ended === null && (connected === false || isStale(feed, now));
    return { feed, stale, barred: barred.includes(learnerId) };
  }
  return { watch, connected, of };
}

/** Opens this clinician's socket. Each attempt to connect fetches a fresh ticket. */
export function useStaffSocket() {
  const { mutateAsync: ticket } = useMutation(useTRPC().live.ticket.mutationOptions());
  return useCallback(
    () => connect<WatcherSocket>("staff", async () => ({ ticket: await ticket() })),
    [ticket],
  );
}
