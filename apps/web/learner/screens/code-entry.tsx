import { ArrowRight, KeyRound, LoaderCircle } from "lucide-react";
import { useState } from "react";
import type { Device } from "@/learner/device";
import { admitLearner } from "@/learner/storage/learners";
import { Action } from "@/shared/access/action";
import { Back } from "@/shared/play/buttons";
import { Emblem, Message } from "@/shared/play/message";
import { kindOf } from "@/shared/play/problem";
import type { StringKey } from "@/shared/speech/locale";
import { useStrings } from "@/shared/speech/strings";

const CODE_LENGTH = 10;

interface CodeEntryProps {
  device: Device;
  onAdmitted(learnerId: string): void;
  onLeave?: () => void;
}

export function CodeEntry({ device: { store, api }, onAdmitted, onLeave }: CodeEntryProps) {
  const t = useStrings();
  const [typed, setTyped] = useState("");
  const [pending, setPending] = useState(false);
  const [complaint, setComplaint] = useState<StringKey | null>(null);

  async function submit(): Promise<void> {
    if (pending) return;
    const code = typed.toUpperCase().replace(/[^\p{L}\p{N}]/gu, "");
    // Wrong codes are throttled for a whole school, so a slip should not use up a try.
    if (code.length !== CODE_LENGTH) return setComplaint("code.incomplete");
    setComplaint(null);
    setPending(true);
    try {
      onAdmitted(await admitLearner(store, api, { code }));
    } catch (error) {
      const kind = kindOf(error);
      setComplaint(kind === "unknown_link" ? "code.unknown" : `problem.${kind}.body`);
    }
    setPending(false);
  }

  return (
    <Message emblem={<Emblem icon={KeyRound} />} title={t("code.title")} body={t("code.help")}>
      <form
        className="flex w-[min(26rem,100vw-2rem)] flex-col gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          void submit();
        }}
      >
        <input
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          aria-label={t("code.label")}
          aria-invalid={complaint !== null}
          aria-describedby="code-complaint"
          placeholder="·····-·····"
          dir="ltr"
          autoCapitalize="characters"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="go"
          className="h-24 w-full rounded-picture border border-line-strong bg-card text-center font-semibold text-3xl uppercase tracking-[0.15em] placeholder:text-line-strong sm:text-4xl"
        />
        <p id="code-complaint" role="alert" className="min-h-12 font-semibold text-attention">
          {complaint && t(complaint)}
        </p>
        <div className="flex gap-6">
          {onLeave && <Back onActivate={onLeave} />}
          <Action
            icon={pending ? LoaderCircle : ArrowRight}
            tone="primary"
            shape="wide"
            aria-busy={pending}
            className="grow aria-busy:*:animate-spin"
            onActivate={submit}
          >
            {t("code.submit")}
          </Action>
        </div>
      </form>
    </Message>
  );
}
