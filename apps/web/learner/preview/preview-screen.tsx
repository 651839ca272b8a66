"use client";

import { canonicalJson } from "@playpath/game-core";
import { useEffect, useState } from "react";
import { Loading } from "@/shared/play/message";
import { type Shown, watchStaffPage } from "@/shared/preview/channel";
import { MirrorScreen } from "./mirror-screen";
import { RehearsedActivity } from "./rehearsed-activity";

/** Whichever learner's screen the staff page around this frame asks for. */
export function PreviewScreen() {
  const [{ game, profile, loaded, moment }, setShown] = useState<Shown>({});
  useEffect(() => watchStaffPage((more) => setShown((shown) => ({ ...shown, ...more }))), []);
  if (game && profile) {
    const key = canonicalJson([game.settings, game.locale.checksum]);
    return <RehearsedActivity key={key} game={game} profile={profile} />;
  }
  return loaded && moment ? <MirrorScreen loaded={loaded} moment={moment} /> : <Loading />;
}
