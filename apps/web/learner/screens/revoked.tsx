import { KeyRound, UserRoundMinus, UsersRound } from "lucide-react";
import { forgetLearner } from "@/learner/purge";
import type { PairedLearner } from "@/learner/storage/store";
import { Action } from "@/shared/access/action";
import { ProblemMessage } from "@/shared/play/message";
import { useStrings } from "@/shared/speech/strings";
import { WaysBack } from "./forgotten";
import { Unsent, useUnsent } from "./unsent";
import type { LearnerProps } from "@/learner/device";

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
