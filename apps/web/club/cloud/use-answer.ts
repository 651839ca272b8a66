import { useEffect, useEffectEvent, useState } from "react";

/** Asks the server, and again whenever `key` changes. An answer to an earlier key is never shown. */
export function useAnswer<Answer>(key: string, ask: () => Promise<Answer>) {
  const [tries, setTries] = useState(0);
  const question = `${key} ${tries}`;
  const [heard, setHeard] = useState<{ question: string; answer: Answer | "unreachable" }>();
  const askNow = useEffectEvent(ask);
  useEffect(() => {
    let wanted = true;
    askNow()
      .catch(() => "unreachable" as const)
      .then((answer) => wanted && setHeard({ question, answer }));
    return () => {
      wanted = false;
    };
  }, [question]);
  const answer = heard?.question === question ? heard.answer : ("waiting" as const);
  return [answer, () => setTries((count) => count + 1)] as const;
}
