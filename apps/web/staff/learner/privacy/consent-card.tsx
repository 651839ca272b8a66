import { isolate } from "@playpath/game-core";
import { Badge, Button, Card, Disclosure } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { FileSignature } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { useClinicTime } from "@/shared/staff-pages/clinic-time";
import { Loaded } from "@/shared/staff-pages/loaded";
import { ConsentDialog } from "./consent-dialog";
import { WithdrawalDialog } from "./withdrawal-dialog";

type Consent = Outputs["privacy"]["consents"][number];

const TONES = { given: "success", withdrawn: "attention", replaced: "neutral" } as const;

function ConsentRow({ learnerId, consent }: { learnerId: string; consent: Consent }) {
  const t = useTranslations("privacy.consent");
  const dateOf = useClinicTime().date;
  const [withdrawing, setWithdrawing] = useState(false);
  const { id, purpose, withdrawnAt, withdrawnBy, note } = consent;
  const state = withdrawnAt ? "withdrawn" : consent.replaced ? "replaced" : "given";
  return (
    <li className="wrap-anywhere border-t py-3 last:pb-0">
      <div className="flex flex-wrap items-center gap-x-2">
        <span className="font-semibold">{t(`purposes.${purpose}`)}</span>
        <Badge tone={TONES[state]}>{t(`states.${state}`)}</Badge>
        {state === "given" && (
          <Button
            variant="quiet"
            size="small"
            className="-my-1 ms-auto -me-3"
            aria-label={t("withdrawLabel", { purpose: t(`purposes.${purpose}`) })}
            onPress={() => setWithdrawing(true)}
          >
            {t("withdraw")}
          </Button>
        )}
      </div>
      {note && <bdi className="block whitespace-pre-line text-sm">{note}</bdi>}
      <p className="text-muted text-sm">
        {t(consent.givenBy ? "given" : "givenUnnamed", {
          name: isolate(consent.givenBy),
          relationship: t(`relationships.${consent.relationship}`).toLowerCase(),
          date: dateOf(consent.givenOn),
          staff: isolate(consent.recordedBy ?? t("unknownStaff")),
        })}
      </p>
      {withdrawnAt && (
        <p className="text-muted text-sm">
          {t("withdrawnOn", {
            date: dateOf(withdrawnAt),
            staff: isolate(withdrawnBy ?? t("unknownStaff")),
          })}
        </p>
      )}
      {withdrawing && (
        <WithdrawalDialog
          {...{ learnerId, purpose }}
          consentId={id}
          onClose={() => setWithdrawing(false)}
        />
      )}
    </li>
  );
}

export function ConsentCard({ learnerId }: { learnerId: string }) {
  const t = useTranslations("privacy.consent");
  const consents = useQuery(useTRPC().privacy.consents.queryOptions({ learnerId }));
  const [recording, setRecording] = useState(false);
  const list = (some: readonly Consent[]) => (
    <ul>
      {some.map((consent) => (
        <ConsentRow key={consent.id} {...{ learnerId, consent }} />
      ))}
    </ul>
  );
  return (
    <Card
      title={t("title")}
      description={t("lead")}
      actions={
        <Button icon={FileSignature} onPress={() => setRecording(true)}>
          {t("record")}
        </Button>
      }
    >
      <Loaded query={consents} skeleton="h-16">
        {(all) => {
          const earlier = all.filter(({ replaced }) => replaced);
          if (all.length === 0) return <p>{t("none")}</p>;
          return (
            <>
              {list(all.filter(({ replaced }) => !replaced))}
              {earlier.length > 0 && (
                <Disclosure title={t("earlier", { count: earlier.length })} className="mt-2">
                  {list(earlier)}
                </Disclosure>
              )}
            </>
          );
        }}
      </Loaded>
      {recording && <ConsentDialog learnerId={learnerId} onClose={() => setRecording(false)} />}
    </Card>
  );
}
