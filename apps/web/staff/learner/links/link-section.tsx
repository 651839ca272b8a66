import { Badge, Button, Card, EmptyState, LinkButton, Menu, MenuItem, Notice } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import {
  ChevronDown,
  CircleCheck,
  Hourglass,
  Link2Off,
  Play,
  Printer,
  RefreshCw,
  TabletSmartphone,
} from "lucide-react";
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
import { FoldedList } from "@/shared/staff-pages/show-more";
import { usePlayTime } from "@/shared/staff-pages/use-play-time";
import { lockAndLeave } from "@/staff/account/sign-in/sign-in";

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

const WAITING_POLL_MS = 10_000;

/** Asks again only while there is something to wait for: a first device, or one that is behind. */
const useDevices = (learnerId: string) =>
  useQuery(
    useTRPC().links.devices.queryOptions(
      { learnerId },
      {
        refetchInterval: ({ state: { data } }) =>
          data?.length && data.every(({ upToDate }) => upToDate) ? false : WAITING_POLL_MS,
      },
    ),
  );

function Devices({ learner }: { learner: Learner }) {
  const t = useTranslations("links.devices");
  const { moment } = usePlayTime(learner.timeZone);
  const none = <p className="text-muted text-sm">{t("none")}</p>;
  return (
    <div className="border-t pt-5">
      <h3 className="font-semibold">{t("title")}</h3>
      <Loaded query={useDevices(learner.id)} skeleton="h-5" empty={none}>
        {(devices) => (
          <FoldedList items={devices} className="mt-2 flex flex-col gap-3">
            {({ id, pairedAt, receivedAt, upToDate }, index) => (
              <li key={id} className="flex flex-wrap items-center gap-x-3 gap-y-1">
                <TabletSmartphone size={24} className="shrink-0 text-muted max-sm:hidden" />
                <div className="min-w-0 flex-1 basis-56 text-sm">
                  <p className="font-semibold">{t("name", { number: index + 1 })}</p>
                  <p className="text-muted">
                    {t("paired", { moment: moment(pairedAt) })}
                    {receivedAt && ` · ${t("received", { moment: moment(receivedAt) })}`}
                  </p>
                </div>
                <Badge
                  tone={upToDate ? "success" : "attention"}
                  icon={upToDate ? CircleCheck : Hourglass}
                >
                  {t(upToDate ? "upToDate" : "behind")}
                </Badge>
              </li>
            )}
          </FoldedList>
        )}
      </Loaded>
    </div>
  );
}

export function UndeliveredNotice({ learnerId }: { learnerId: string }) {
  const t = useTranslations("links.devices");
  const behind = useDevices(learnerId).data?.filter(({ upToDate }) => !upToDate).length;
  if (!behind) return null;
  return (
    <Notice
      tone="attention"
      icon={Hourglass}
      title={t("behindTitle", { behind })}
      className="mx-4 mb-4 sm:mx-6"
    >
      {t("behindBody")}
    </Notice>
  );
}
