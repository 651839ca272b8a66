import type { ExemplarRole } from "@playpath/game-core/language";
import { Button, Card, Disclosure, useToast } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import clsx from "clsx";
import {
  ChevronRight,
  CircleCheck,
  CircleDashed,
  Lightbulb,
  PackageCheck,
  RefreshCw,
  Trash2,
} from "lucide-react";
import { useRouter } from "next/navigation";
import { useFormatter, useTranslations } from "next-intl";
import { useTRPCClient } from "@/shared/api/trpc";
import { ConfirmDialog, DialogButton } from "@/shared/forms/dialogs";
import { FailureNotice } from "@/shared/staff-pages/load-states";
import { CONTENT_PATH, releasesPath } from "../../paths";
import type { Finding } from "./autosave";
import { type DraftField, useDraftState, useNames, useOpenDraft } from "./open-draft";

const NAMED_CONCEPTS = 4;

function useFindingText() {
  const t = useTranslations("studio");
  const format = useFormatter();
  const names = useNames();
  return ({ code, field, count = 0, concepts = [], detail = "" }: Finding) => {
    if (code === "no_picture") return t(`slots.${field?.key as ExemplarRole}.add`);
    const more = concepts.length - NAMED_CONCEPTS;
    return t(`findings.${code}`, {
      count,
      detail: code === "untranslated_companions" ? names.language(detail) : detail,
      group: field?.section === "words" ? names.group(field.group) : "",
      part: field?.key ?? "",
      concepts: format.list([
        ...concepts.slice(0, NAMED_CONCEPTS).map(names.concept),
        ...(more > 0 ? [t("checklist.more", { count: more })] : []),
      ]),
    });
  };
}

interface ChecklistProps {
  /** Without it, the lines lead nowhere. */
  onGo?: (field: DraftField) => void;
}

function Findings({ findings, onGo }: ChecklistProps & { findings: readonly Finding[] }) {
  const textOf = useFindingText();
  return (
    <ul className="-mx-2 text-sm">
      {findings.map((finding) => {
        const { field, blocks } = finding;
        const Icon = blocks ? CircleDashed : Lightbulb;
        const row = "flex w-full gap-2 rounded-md px-2 py-1.5 text-start";
        const words = (
          <>
            <Icon
              size={18}
              className={clsx("mt-px shrink-0", blocks ? "text-attention" : "text-info")}
            />
            <span className="wrap-anywhere flex-1">{textOf(finding)}</span>
          </>
        );
        return (
          <li key={JSON.stringify([finding.code, field?.section, textOf(finding)])}>
            {field && onGo ? (
              <button
                type="button"
                onClick={() => onGo(field)}
                className={clsx(row, "cursor-pointer transition-colors hover:bg-primary-soft")}
              >
                {words}
                <ChevronRight size={18} className="mt-px shrink-0 text-muted rtl:rotate-180" />
              </button>
            ) : (
              <div className={row}>{words}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}

export function Checklist({ onGo }: ChecklistProps) {
  const t = useTranslations("studio.checklist");
  const checklist = useDraftState((state) => state.checklist);
  const blockers = checklist.filter(({ blocks }) => blocks);
  const advice = checklist.filter(({ blocks }) => !blocks);
  const ready = blockers.length === 0;
  return (
    <div className="flex flex-col gap-2">
      <p
        role="status"
        className={clsx("flex items-center gap-2 font-semibold", ready && "text-success")}
      >
        {ready && <CircleCheck size={20} />}
        {t("left", { count: blockers.length })}
      </p>
      {!ready && <Findings findings={blockers} onGo={onGo} />}
      {advice.length > 0 && (
        <Disclosure
          key={String(ready)}
          defaultExpanded={ready}
          title={t("advice", { count: advice.length })}
          className="text-sm"
        >
          <Findings findings={advice} onGo={onGo} />
        </Disclosure>
      )}
    </div>
  );
}

/** Each waits for what has been typed to be saved, and acts on exactly that. */
function useDraftActions() {
  const t = useTranslations("studio");
  const { studio } = useTRPCClient();
  const router = useRouter();
  const toast = useToast();
  const { draft, autosave } = useOpenDraft();
  const draftId = draft.id;
  const seen = async () => ({ draftId, revision: await autosave.flush() });
  async function reload(): Promise<void> {
    const latest = await studio.draft.query({ draftId });
    // Typing may have gone on meanwhile.
    if (autosave.state().unsaved) autosave.mergeWith(latest);
    else autosave.adopt(latest);
  }

  const release = useMutation({
    async mutationFn() {
      const { published, draftRemains } = await studio.release.mutate(await seen());
      const waiting = published.filter(({ playing }) => !playing).length;
      toast({ message: t("release.done", { waiting, remains: String(draftRemains) }) });
      if (draftRemains) await reload();
      else router.replace(releasesPath({ kind: draft.document.kind, key: draft.key }));
      return { isLeaving: !draftRemains };
    },
    // The checklist may have changed with someone else's release.
    onError: () => (autosave.state().unsaved ? undefined : reload().catch(() => undefined)),
  });
  const catchUp = useMutation({
    async mutationFn() {
      await studio.catchUp.mutate(await seen());
      await reload();
    },
  });
  const discard = useMutation({
    async mutationFn() {
      await studio.discard.mutate(await seen());
      toast({ message: t("discard.done") });
      router.replace(CONTENT_PATH);
    },
  });
  return { release, catchUp, discard };
}

export function ReleaseCard({ onGo }: { onGo: (field: DraftField) => void }) {
  const t = useTranslations("studio");
  const { draft } = useOpenDraft();
  const checklist = useDraftState((state) => state.checklist);
  const { release, catchUp } = useDraftActions();
  return (
    <Card title={t("checklist.title")} className="sm:p-5">
      <div className="-mx-2 px-2 lg:max-h-[calc(100dvh-26rem)] lg:overflow-y-auto">
        <Checklist onGo={onGo} />
      </div>
      <div className="mt-3 flex flex-col gap-3 border-t pt-4">
        <FailureNotice error={release.error ?? catchUp.error} />
        {checklist.some(({ code }) => code === "outdated") ? (
          <Button icon={RefreshCw} isPending={catchUp.isPending} onPress={() => catchUp.mutate()}>
            {t("release.catchUp")}
          </Button>
        ) : (
          <Button
            variant="primary"
            icon={PackageCheck}
            isDisabled={checklist.some(({ blocks }) => blocks)}
            isPending={release.isPending || release.data?.isLeaving}
            onPress={() => release.mutate()}
          >
            {t("release.action")}
          </Button>
        )}
        <p className="text-muted text-xs">{t(`release.${draft.document.kind}`)}</p>
      </div>
    </Card>
  );
}

/** It asks first, because the draft's photographs are deleted for good. */
export function DiscardButton() {
  const t = useTranslations("studio.discard");
  const { discard } = useDraftActions();
  const dialog = (close: () => void) => (
    <ConfirmDialog
      isDismissable={false}
      title={t("title")}
      submitLabel={t("action")}
      cancelLabel={t("keep")}
      saving={{ isPending: discard.isPending || discard.isSuccess, error: discard.error }}
      onConfirm={() => discard.mutate()}
      onClose={close}
    >
      <p>{t("body")}</p>
    </ConfirmDialog>
  );
  return (
    <DialogButton variant="plain" icon={Trash2} dialog={dialog}>
      {t("action")}
    </DialogButton>
  );
}
