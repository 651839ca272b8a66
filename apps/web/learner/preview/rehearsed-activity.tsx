import type { AccessProfile, ActivityTypes } from "@playpath/game-core";
import { useEffect, useState, useSyncExternalStore } from "react";
import { ACTIVITIES } from "@/activities/playables";
import { useArrowKeys } from "@/shared/access/arrow-keys";
import { useGamepad } from "@/shared/access/gamepad";
import { AccessProfileProvider } from "@/shared/access/profile";
import { Settling } from "@/shared/access/settling";
import { Appearance } from "@/shared/play/appearance";
import { Loading } from "@/shared/play/loading";
import { ProblemMessage } from "@/shared/play/message";
import type { Playable } from "@/shared/play/playable";
import type { Runner } from "@/shared/play/runner";
import type { RehearsedGame } from "@/shared/preview/channel";
import { rehearse } from "@/shared/preview/rehearsal";
import { localeIn } from "@/shared/speech/locale";
import { LocaleProvider } from "@/shared/speech/strings";

const NO_PICTURES = new Map<string, string>();

/** An activity that draws its own pictures, played again and again with nothing kept. */
export function RehearsedActivity(props: { game: RehearsedGame; profile: AccessProfile }) {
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

function Rounds({ game, playable }: { game: RehearsedGame; playable: Playable }) {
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

  return runner && <Round {...{ runner, playable }} content={game.content} />;
}

function Round({
  runner,
  playable,
  content,
}: {
  runner: Runner<ActivityTypes>;
  playable: Playable;
  content: unknown;
}) {
  const state = useSyncExternalStore(runner.subscribe, runner.state);
  if (state.name === "halted") return <ProblemMessage problem={state.problem} />;
  if (state.name === "ended") return <Loading />;
  return (
    <Settling interruption={playable.interruption(state.view)}>
      <playable.Screen
        view={state.view}
        send={runner.send}
        content={content}
        pictures={NO_PICTURES}
      />
    </Settling>
  );
}
