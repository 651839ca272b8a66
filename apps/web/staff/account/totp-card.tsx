import { Badge, Button, Card } from "@playpath/ui";
import { ShieldCheck, Smartphone } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import type { Account } from "./details-card";
import { type TotpChange, TotpDialog } from "./totp-dialog";

export function TotpCard({ account }: { account: Account }) {
  const t = useTranslations("account.totp");
  const { hasTotp, hasPassword, mustHaveTotp, recoveryCodesLeft: count } = account;
  const [change, setChange] = useState<TotpChange>();
  return (
    <Card
      title={t("title")}
      description={t("description")}
      actions={
        hasTotp ? (
          <Badge tone="success" icon={ShieldCheck}>
            {t("on")}
          </Badge>
        ) : (
          <Badge>{t("off")}</Badge>
        )
      }
      className="md:col-span-2"
    >
      {hasTotp && (
        <p className="mb-4">
          {t("codesLeft", { count })} {mustHaveTotp && t("required")}
        </p>
      )}
      <div className="flex flex-wrap gap-2">
        <Button
          variant={hasTotp ? "secondary" : "primary"}
          icon={Smartphone}
          onPress={() => setChange(hasTotp ? "move" : "add")}
        >
          {t(hasTotp ? "move" : "add")}
        </Button>
        {hasTotp && <Button onPress={() => setChange("newCodes")}>{t("newCodes")}</Button>}
        {hasTotp && !mustHaveTotp && (
          <Button variant="plain" onPress={() => setChange("remove")}>
            {t("remove")}
          </Button>
        )}
      </div>
      {change && (
        <TotpDialog
          change={change}
          hasPassword={hasPassword}
          onClose={() => setChange(undefined)}
        />
      )}
    </Card>
  );
}
