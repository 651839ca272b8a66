"use client";

import type { ConceptSample } from "@playpath/clinic";
import { canonicalJson } from "@playpath/game-core";
import { concepts } from "@playpath/game-core/concepts";
import type { LanguageGame } from "@playpath/game-core/language";
import { useEffect, useState, useSyncExternalStore } from "react";
import { ConceptScreen } from "@/kits/language/play/screen";
import { useArrowKeys } from "@/shared/access/arrow-keys";
import { useGamepad } from "@/shared/access/gamepad";
import { AccessProfileProvider } from "@/shared/access/profile";
import { contentFileUrl, draftFileUrl } from "@/shared/content/file-url";
import { Appearance } from "@/shared/play/appearance";
import { Loading } from "@/shared/play/loading";
import { ProblemMessage } from "@/shared/play/message";
import type { Runner } from "@/shared/play/runner";
import { type Showing, type Shown, watchStaffPage } from "@/shared/preview/channel";
import { rehearse } from "@/shared/preview/rehearsal";
import { localeIn } from "@/shared/speech/locale";
import { LocaleProvider } from "@/shared/speech/strings";
import { MirrorScreen } from "./mirror-screen";
import { RehearsedActivity } from "./rehearsed-activity";

/** Whichever learner's screen the staff page around this frame asks for. */
export function PreviewScreen() {
  const [{ sample, game, profile, loaded, moment, draftId }, setShown] = useState<Shown>({});
  useEffect(() => watchStaffPage((more) => setShown((shown) => ({ ...shown, ...more }))), []);
  if (sample && profile) return <Rehearsed {...{ sample, profile, draftId }} />;
  if (game && profile) return <RehearsedActivity game={game} profile={profile} />;
  return loaded && moment ? <MirrorScreen loaded={loaded} moment={moment} /> : <Loading />;
}

/** The trial screen, under whatever profile the access editor now holds. */
function Rehearsed({ sample, profile, draftId }: Showing) {
  useArrowKeys();
  useGamepad();
  return (
    <LocaleProvider locale={localeIn(sample.locale)}>
      <AccessProfileProvider profile={profile}>
        <Appearance>
          <Rounds
            key={canonicalJson([sample.settings, sample.locale.checksum])}
            first={sample}
            draftId={draftId}
          />
        </Appearance>
      </AccessProfileProvider>
    </LocaleProvider>
  );
}

/** Every message brings a fresh copy of the sample. Keeping the first lets a trial carry on. */
function Rounds({ first, draftId }: { first: ConceptSample; draftId?: string }) {
  const [sample] = useState(first);
  const [round, setRound] = useState(0);
  const [runner, setRunner] = useState<Runner<LanguageGame>>();

  useEffect(() => {
    const current = rehearse(concepts, sample);
    void current.send({ type: "begin", mode: "mouse" });
    setRunner(current);
    const unsubscribe = current.subscribe(() => {
      if (current.state().name === "ended") setRound(round + 1);
    });
    return () => {
      unsubscribe();
      void current.send({ type: "stop", reason: "interrupted" });
    };
  }, [sample, round]);

  return runner && <Round runner={runner} content={sample.content} draftId={draftId} />;
}

interface RoundProps extends Pick<ConceptSample, "content">, Pick<Showing, "draftId"> {
  runner: Runner<LanguageGame>;
}

function Round({ runner, content, draftId }: RoundProps) {
  const state = useSyncExternalStore(runner.subscribe, runner.state);
  if (state.name === "halted") return <ProblemMessage problem={state.problem} />;
  if (state.name === "ended") return <Loading />;
  const pictures = new Map(
    Object.values({ ...content.pictures, ...content.recordings }).map((sha256) => [
      sha256,
      draftId ? draftFileUrl(draftId, sha256) : contentFileUrl(sha256),
    ]),
  );
  return <ConceptScreen view={state.view} send={runner.send} {...{ content, pictures }} />;
}
