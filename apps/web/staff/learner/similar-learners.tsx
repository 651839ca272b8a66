import { Checkbox, Notice } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import Link from "next/link";
import { useFormatter, useTranslations } from "next-intl";
import { useEffect, useRef, useState } from "react";
import { type Inputs, type Outputs, useTRPC } from "@/shared/api/trpc";
import { learnerPath } from "@/shared/staff-pages/learner-paths";

type Details = Inputs["learners"]["similar"];
type Similar = Outputs["learners"]["similar"];

const identityOf = ({ firstName, lastName, reference, birthDate }: Details) =>
  JSON.stringify([firstName, lastName, reference, birthDate]);

const anyIn = ({ yours, elsewhere }: Similar) => yours.length > 0 || elsewhere;

/** Holds a save back until the details match nobody, or the clinician has seen whom they match. */
export function useSimilarCheck(typed: Details, learnerId: string | undefined) {
  const identity = identityOf(typed);
  const [checked, setChecked] = useState<{ identity: string; similar: Similar }>();
  const [acceptedFor, setAcceptedFor] = useState<string>();
  const [refusedFor, setRefusedFor] = useState<string>();
  const check = useMutation(useTRPC().learners.similar.mutationOptions({ meta: { reads: true } }));
  const similar = checked?.identity === identity ? checked.similar : undefined;
  const isAccepted = acceptedFor === identity;

  return {
    isPending: check.isPending,
    error: check.error,
    warning: similar && anyIn(similar) && (
      <Warning
        similar={similar}
        isAccepted={isAccepted}
        isRefused={refusedFor === identity && !isAccepted}
        onAccept={(ticked) => setAcceptedFor(ticked ? identity : undefined)}
      />
    ),
    /** A retry is not checked again, or it would find the learner whom it had just added. */
    before(save: () => void): void {
      if (similar && anyIn(similar) && !isAccepted) setRefusedFor(identity);
      else if (similar) save();
      else {
        const onSuccess = (found: Similar) => {
          setChecked({ identity, similar: found });
          if (!anyIn(found)) save();
        };
        check.mutate({ ...typed, learnerId }, { onSuccess });
      }
    },
  };
}

interface WarningProps {
  similar: Similar;
  isAccepted: boolean;
  isRefused: boolean;
  onAccept(ticked: boolean): void;
}

/** Going on takes a tick, which the second half of a double click cannot give. */
function Warning({ similar, isAccepted, isRefused, onAccept }: WarningProps) {
  const t = useTranslations("learners.similar");
  const format = useFormatter();
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => void ref.current?.scrollIntoView({ block: "center" }), []);
  return (
    <div ref={ref} role="alert" className="mt-4">
      <Notice tone="attention" title={t("title")}>
        <ul className="mb-2 space-y-1">
          {similar.yours.map(({ id, name, archived, shares }) => (
            <li key={id}>
              <Link href={learnerPath(id)} className="font-semibold text-primary underline">
                <bdi>{name}</bdi>
              </Link>{" "}
              {t(archived ? "archived" : "yours", {
                shares: format.list(shares.map((ground) => t(`grounds.${ground}`))),
              })}
            </li>
          ))}
          {similar.elsewhere && <li>{t("elsewhere")}</li>}
        </ul>
        <Checkbox
          label={t("accept")}
          isSelected={isAccepted}
          onChange={onAccept}
          error={isRefused ? t("mustAccept") : undefined}
        />
      </Notice>
    </div>
  );
}
