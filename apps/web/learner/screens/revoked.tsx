import { KeyRound, Send, UserRoundMinus, UsersRound } from "lucide-react";
import { useRef, useState } from "react";
import type { Api } from "@/learner/api";
import type { LearnerProps } from "@/learner/device";
import { forgetLearner } from "@/learner/purge";
import { drain, sittingsOf } from "@/learner/recording/outbox";
import { asLearner, pair } from "@/learner/storage/learners";
import type { PairedLearner, Store } from "@/learner/storage/store";
import { Action } from "@/shared/access/action";
import { TryAgain } from "@/shared/play/buttons";
import { ProblemMessage } from "@/shared/play/message";
import { kindOf, type ProblemKind } from "@/shared/play/problem";
import { useStrings } from "@/shared/speech/strings";
import { Unsent, useUnsent } from "./unsent";

interface RevokedProps extends LearnerProps {
  learners: readonly PairedLearner[];
  onCode(): void;
  onLeave(): void;
}

export function Revoked({ device, learner, learners, onCode, onLeave }: RevokedProps) {
  const { store } = device;
  const t = useStrings();
  const unsent = useUnsent(store, learner.id);
  const problem = learner.forgotten ? "forgotten" : "revoked";
  const footer = learner.forgotten ? (
    <WaysBack {...{ device, learner, learners, unsent }} />
  ) : (
    <Unsent count={unsent} confirm />
  );
  return (
    <ProblemMessage problem={problem} footer={footer}>
      <Action icon={KeyRound} tone="primary" className="w-40" onActivate={onCode}>
        {t("chooser.add")}
      </Action>
      <Action icon={UsersRound} className="w-40" onActivate={onLeave}>
        {t("home.change_learner")}
      </Action>
      {unsent === 0 && (
        <Action
          icon={UserRoundMinus}
          className="w-40"
          onActivate={() => forgetLearner(store, learner.id).finally(onLeave)}
        >
          {t("problem.revoked.remove")}
        </Action>
      )}
    </ProblemMessage>
  );
}

interface WaysBackProps extends LearnerProps {
  learners: readonly PairedLearner[];
  unsent: number | undefined;
}

/** For a learner whom the clinic does not know. What is unsent stays here until it does. */
function WaysBack({ device: { store, api }, learner, learners, unsent }: WaysBackProps) {
  const t = useStrings();
  const isBusy = useRef(false);
  const [failure, setFailure] = useState<ProblemKind | null>(null);

  async function attempt(work: () => Promise<unknown>): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    setFailure(null);
    setFailure(await work().then(() => null, kindOf));
    isBusy.current = false;
  }

  const { invitation, pairedAt } = learner;
  // Whoever was added again has a new link, so came to this device later.
  const successors = unsent
    ? learners.filter((one) => !one.revoked && one.pairedAt > pairedAt)
    : [];
  return (
    <>
      <p role="status" className="max-w-xl text-balance font-semibold">
        {unsent ? t("problem.forgotten.kept", { count: unsent }) : null}
      </p>
      <div className="flex flex-wrap justify-center gap-6">
        {successors.map((to) => (
          <Action
            key={to.id}
            icon={Send}
            shape="wide"
            onActivate={() => attempt(() => handOverPlay(store, api, learner, to))}
          >
            {t("problem.forgotten.send_as", { name: t(`avatar.${to.avatar}`) })}
          </Action>
        ))}
        {invitation && <TryAgain onActivate={() => attempt(() => pair(store, api, invitation))} />}
      </div>
      <p role="alert" className="max-w-xl text-balance">
        {failure && `${t(`problem.${failure}.title`)}. ${t(`problem.${failure}.body`)}`}
      </p>
    </>
  );
}

/**
 * For a learner whom a restore lost, and who has been added again under a new id. The clinic holds
 * the play until a clinician agrees that it is theirs.
 */
export async function handOverPlay(store: Store, api: Api, from: PairedLearner, to: PairedLearner) {
  for (const sitting of await sittingsOf(store, from.id)) {
    await drain(store, sitting, (upload) =>
      asLearner(store, api, to, (credential) =>
        api.upload(credential, { ...upload, playedAs: from.id }),
      ),
    );
  }
  await forgetLearner(store, from.id);
}
