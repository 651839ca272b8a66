import { Button, Card, EmptyState, LinkButton, Menu, MenuItem, Notice } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { ChevronDown, Link2Off, Play, Printer, RefreshCw } from "lucide-react";
import { useTranslations } from "next-intl";
import { useId, useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { ConfirmDialog } from "@/shared/forms/dialogs";
import { ActionButton, useAction, useSave } from "@/shared/forms/form";
import type { Learner } from "@/shared/learners/learner";
import { focusSection } from "@/shared/learners/sections";
import { LinkAddress, QrCode, ReachWarning } from "@/shared/links/link-address";
import { linkCardPath } from "@/shared/staff-pages/learner-paths";
import { Loaded } from "@/shared/staff-pages/load-states";
import { lockAndLeave } from "@/staff/account/sign-in/sign-in";
import { Devices } from "./devices";

export function LinkSection({ learner }: { learner: Learner }) {
  const learnerId = learner.id;
  const t = useTranslations("links");
  const query = useQuery(useTRPC().links.get.queryOptions({ learnerId }));
  const [ending, setEnding] = useState<LinkEnding>();
  const lockHint = useId();
  const playHere = useAction(useTRPC().links.playHere, {
    meta: { leavesPage: true },
    onSuccess: ({ path }) => lockAndLeave(path),
  });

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
                  <ActionButton
                    variant="primary"
                    icon={Play}
                    aria-describedby={lockHint}
                    action={playHere}
                    input={{ learnerId }}
                  >
                    {t("playHere")}
                  </ActionButton>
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

/** Says what handing this device over does, and warns whoever could not take it back. */
function LockHint({ id }: { id: string }) {
  const t = useTranslations();
  const { data: account } = useQuery(useTRPC().account.get.queryOptions());
  const couldNotUnlock = account && !account.hasPassword && !account.isProofDated;
  return (
    <div id={id} className="mt-2 text-muted text-sm">
      {t("links.playHereHint")}
      {couldNotUnlock && account.provider && (
        <Notice tone="attention" className="mt-2">
          {t("account.provider.undated", { name: account.provider })}
        </Notice>
      )}
    </div>
  );
}

type LinkEnding = "replace" | "revoke";

interface EndLinkDialogProps {
  learnerId: string;
  ending: LinkEnding;
  onClose: () => void;
}

/** This asks first because it cannot be undone: a link that may have leaked must stay dead. */
function EndLinkDialog({ learnerId, ending, onClose }: EndLinkDialogProps) {
  const t = useTranslations(`links.${ending}`);
  const end = useSave(useTRPC().links[ending], {
    done: t("done"),
    onSuccess() {
      onClose();
      // The button that opened this goes with a revoked link, so focus has nowhere to return to.
      if (ending === "revoke") requestAnimationFrame(() => focusSection("link"));
    },
  });
  return (
    <ConfirmDialog
      title={t("title")}
      submitLabel={t("action")}
      saving={end}
      onConfirm={() => end.mutate({ learnerId })}
      onClose={onClose}
    >
      <p>{t("body")}</p>
    </ConfirmDialog>
  );
}

export function NoLink({ learnerId, headingLevel }: { learnerId: string; headingLevel: 2 | 3 }) {
  const t = useTranslations("links");
  const make = useAction(useTRPC().links.replace, {
    done: t("replace.done"),
    onSuccess: () => focusSection("link"),
  });
  return (
    <EmptyState
      icon={Link2Off}
      headingLevel={headingLevel}
      title={t("none.title")}
      action={
        <ActionButton variant="primary" action={make} input={{ learnerId }}>
          {t("none.make")}
        </ActionButton>
      }
    >
      {t("none.body")}
    </EmptyState>
  );
}
