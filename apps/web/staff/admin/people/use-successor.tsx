import { Notice, Select } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { isPractising, type Person } from "./person";

const NOBODY = "nobody";

/** The choice of who takes over a leaver's caseload. It is needed only if a learner would be left alone. */
export function useSuccessor(leaver: Person, people: Person[]) {
  const t = useTranslations("people.successor");
  const { caseload, soleCare } = leaver;
  const [chosen, setChosen] = useState(soleCare > 0 ? null : NOBODY);
  const [submitted, setSubmitted] = useState(false);
  const clinicians = people
    .filter((one) => isPractising(one) && one.id !== leaver.id)
    .map(({ id, name, email }) => ({ value: id, label: name, hint: email }));
  const canChoose = caseload > 0 && clinicians.length > 0;

  return {
    canChoose,
    field: canChoose ? (
      <Select
        label={t("label", { count: caseload })}
        hint={t("hint", { count: soleCare })}
        placeholder={t("placeholder")}
        options={soleCare > 0 ? clinicians : [{ value: NOBODY, label: t("nobody") }, ...clinicians]}
        value={chosen}
        onChange={setChosen}
        error={submitted && !chosen ? t("needed") : undefined}
      />
    ) : (
      soleCare > 0 && <Notice tone="attention">{t("none", { count: soleCare })}</Notice>
    ),
    submit(send: (successorId: string | undefined) => void) {
      setSubmitted(true);
      if (!canChoose || chosen === NOBODY) send(undefined);
      else if (chosen) send(chosen);
    },
  };
}
