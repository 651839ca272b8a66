"use client";

import { type AccessProfile, type ActivityTypes, canonicalJson } from "@playpath/game-core";
import { useEffect, useState, useSyncExternalStore } from "react";
import { ACTIVITIES } from "@/activities/playables";
import { AccessProfileProvider } from "@/shared/access/profile";
import { Settling } from "@/shared/access/settling";
import { useArrowKeys, useGamepad } from "@/shared/access/steering";
import { contentFileUrl, draftFileUrl } from "@/shared/content/file-url";
import { Appearance } from "@/shared/play/appearance";
import { Loading, ProblemMessage } from "@/shared/play/message";
import type { Playable } from "@/shared/play/playable";
import type { Runner } from "@/shared/play/runner";
import { type RehearsedGame, type Shown, watchStaffPage } from "@/shared/preview/channel";
import { rehearse } from "@/shared/preview/rehearsal";
import { localeIn } from "@/shared/speech/locale";
import { LocaleProvider } from "@/shared/speech/strings";
import { MirrorScreen } from "./mirror-screen";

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

/** A game played again and again with nothing kept, under whatever profile the staff page holds. */
function RehearsedActivity(props: { game: RehearsedGame; profile: AccessProfile }) {
  // Every message brings a fresh copy of the game. Keeping the first lets play carry on.
  const [game] = useState(props.game);
  const [playable, setPlayable] = useState<Playable>();
  useArrowKeys();
  useGamepad();
  useEffect(() => void ACTIVITIES[game.activity].load().then(setPlayable), [game]);

  if (!playable) return <Loading />;
  return (
    <LocaleProvider locale={localeIn(game.locale, playable.strings)}>
      <AccessProfileProvider profile={props.profile}>
        <Appearance>
          <Rounds game={game} playable={playable} />
        </Appearance>
      </AccessProfileProvider>
    </LocaleProvider>
  );
}

interface RoundsProps {
  game: RehearsedGame;
  playable: Playable;
}

function Rounds({ game, playable }: RoundsProps) {
  const [round, setRound] = useState(0);
  const [runner, setRunner] = useState<Runner<ActivityTypes>>();

  useEffect(() => {
    const { settings, content, level } = game;
    const progress = { ...playable.rules.initialProgress, level };
    const current = rehearse(playable.rules, { settings, content, progress });
    void current.send(playable.begin("mouse"));
    setRunner(current);
    const unsubscribe = current.subscribe(() => {
      if (current.state().name === "ended") setRound(round + 1);
    });
    return () => {
      unsubscribe();
      void current.send({ type: "stop", reason: "interrupted" });
    };
  }, [game, playable, round]);

  return runner && <Round {...{ runner, playable, game }} />;
}

function Round({ runner, playable, game }: RoundsProps & { runner: Runner<ActivityTypes> }) {
  const { content, draftId } = game;
  const state = useSyncExternalStore(runner.subscribe, runner.state);
  if (state.name === "halted") return <ProblemMessage problem={state.problem} />;
  if (state.name === "ended") return <Loading />;
  const pictures = new Map(
    playable
      .filesOf?.(content)
      .map((sha256) => [sha256, draftId ? draftFileUrl(draftId, sha256) : contentFileUrl(sha256)]),
  );
  return (
    <Settling interruption={playable.interruption(state.view)}>
      <playable.Screen view={state.view} send={runner.send} {...{ content, pictures }} />
    </Settling>
  );
}
