import { Plus } from "lucide-react";
import type { PairedLearner } from "@/learner/storage/store";
import { Action } from "@/shared/access/action";
import { Control } from "@/shared/access/control";
import { Heading } from "@/shared/access/heading";
import { Avatar } from "@/shared/avatars/avatar";
import { useStrings } from "@/shared/speech/strings";

interface ChooserProps {
  learners: readonly PairedLearner[];
  onChoose(learnerId: string): void;
  onCode(): void;
}

export function Chooser({ learners, onChoose, onCode }: ChooserProps) {
  const t = useStrings();
  return (
    <main className="mx-auto flex min-h-dvh max-w-5xl animate-fade-in flex-col items-center justify-center gap-10 px-4 py-8">
      <Heading className="text-center font-bold text-3xl sm:text-4xl">{t("chooser.title")}</Heading>
      <div className="flex flex-wrap justify-center gap-6">
        {learners.map((learner) => {
          // Until the clinic has given one of them another, those who share an avatar are numbered.
          const alike = learners.filter(({ avatar }) => avatar === learner.avatar);
          return (
            <Control
              key={learner.id}
              onActivate={() => onChoose(learner.id)}
              className="flex w-40 cursor-pointer flex-col items-center gap-3 rounded-picture border bg-card py-6 font-semibold text-xl shadow-soft transition-colors hover:border-line-strong sm:w-52 sm:py-9"
            >
              <Avatar name={learner.avatar} size={120} />
              {t(`avatar.${learner.avatar}`)} {alike.length > 1 && alike.indexOf(learner) + 1}
            </Control>
          );
        })}
      </div>
      <Action icon={Plus} shape="wide" onActivate={onCode}>
        {t("chooser.add")}
      </Action>
    </main>
  );
}
