"use client";

import { Button } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPCClient } from "@/shared/api/trpc";
import { Loaded } from "@/shared/staff-pages/loaded";
import { EnrolmentForm } from "./enrolment-form";
import { SignOutFooter } from "./entry-footer";
import { EntryPage } from "./entry-page";
import { RecoveryCodes } from "./recovery-codes";

/** All that a staff member can reach while their clinic requires an app that they lack. */
export function EnrolScreen() {
  const t = useTranslations();
  const api = useTRPCClient();
  const [codes, setCodes] = useState<string[]>();
  const offer = useQuery({
    queryKey: ["authenticator offer"],
    queryFn: () => api.account.offerTotp.mutate({ password: "" }),
    // A second answer would be another key than the one just scanned.
    staleTime: "static",
  });

  if (codes) {
    return (
      <EntryPage title={t("account.recovery.title")} lead={t("account.recovery.body")}>
        <RecoveryCodes codes={codes} />
        <Button
          variant="primary"
          className="mt-3 w-full"
          onPress={() => window.location.replace("/")}
        >
          {t("signIn.enrol.continue")}
        </Button>
      </EntryPage>
    );
  }
  return (
    <EntryPage title={t("signIn.enrol.title")} lead={t("signIn.enrol.lead")}>
      <Loaded query={offer} skeleton="h-96">
        {(data) => <EnrolmentForm offer={data} onEnrolled={setCodes} />}
      </Loaded>
      <SignOutFooter />
    </EntryPage>
  );
}
