import { Button, Card, LinkButton, Menu, MenuItem } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { ChevronDown, Link2Off, Printer, RefreshCw } from "lucide-react";
import { useTranslations } from "next-intl";
import { useId, useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import type { Learner } from "@/shared/learners/learner";
import { LinkAddress } from "@/shared/links/link-address";
import { QrCode } from "@/shared/links/qr-code";
import { ReachWarning } from "@/shared/links/reach-warning";
import { linkCardPath } from "@/shared/staff-pages/learner-paths";
import { Loaded } from "@/shared/staff-pages/loaded";
import { Devices } from "./devices";
import { EndLinkDialog, type LinkEnding } from "./end-link-dialog";
import { LockHint } from "./lock-hint";
import { NoLink } from "./no-link";
import { PlayHereButton } from "./play-here-button";

export function LinkSection({ learner }: { learner: Learner }) {
  const learnerId = learner.id;
  const t = useTranslations("links");
  const query = useQuery(useTRPC().links.get.queryOptions({ learnerId }));
  const [ending, setEnding] = useState<LinkEnding>();
  const lockHint = useId();

  return (
    <Loaded query={query}>
      {({ link, reach, codePage }) => (
        <Card title={t("title")} description={link && t("lead")}>
          {link ? (
            <div className="flex flex-col gap-5">
              <ReachWarning reach={reach} />
              <div className="flex gap-x-6 gap-y-4 max-sm:flex-col sm:items-center">
                <QrCode
                  text={link.url}
                  label={t("qr")}
                  className="size-44 shrink-0 self-center rounded-base border"
                />
                <div className="flex min-w-0 flex-1 flex-col gap-4">
                  <LinkAddress url={link.url} />
                  <dl>
                    <dt className="font-semibold text-sm">{t("code")}</dt>
                    <dd className="w-fit select-all font-bold text-2xl tracking-widest">
                      {link.code}
                    </dd>
                    <dd className="wrap-anywhere text-muted text-sm">
                      {t("codeHint", { page: codePage })}
                    </dd>
                  </dl>
                </div>
              </div>
              <div className="border-t pt-5">
                <div className="flex flex-wrap gap-2 max-sm:flex-col">
                  <PlayHereButton learnerId={learnerId} describedBy={lockHint} />
                  <LinkButton href={linkCardPath(learnerId)} icon={Printer}>
                    {t("print")}
                  </LinkButton>
                  <Menu
                    trigger={
                      <Button variant="plain" className="sm:ms-auto">
                        {t("manage")}
                        <ChevronDown size={18} />
                      </Button>
                    }
                  >
                    <MenuItem icon={RefreshCw} onAction={() => setEnding("replace")}>
                      {t("replace.action")}
                    </MenuItem>
                    <MenuItem icon={Link2Off} danger onAction={() => setEnding("revoke")}>
                      {t("revoke.action")}
                    </MenuItem>
                  </Menu>
                </div>
                <LockHint id={lockHint} />
              </div>
              <Devices learner={learner} />
            </div>
          ) : (
            <NoLink learnerId={learnerId} headingLevel={3} />
          )}
          {ending && (
            <EndLinkDialog
              learnerId={learnerId}
              ending={ending}
              onClose={() => setEnding(undefined)}
            />
          )}
        </Card>
      )}
    </Loaded>
  );
}
