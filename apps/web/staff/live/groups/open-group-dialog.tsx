import { isolate, MINUTE_MS } from "@playpath/game-core";
import { BOARD_SIZES, MAX_PLAYERS } from "@playpath/game-core/cards";
import { GROUP_REVIEWED_AS } from "@playpath/game-core/cards/online";
import { Dialog, IconButton, Notice, RadioGroup, SearchBox, Select, Switch } from "@playpath/ui";
import { X } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useEffect, useRef, useState } from "react";
import { type Inputs, type Outputs, useTRPC } from "@/shared/api/trpc";
import { Avatar } from "@/shared/avatars/avatar";
import { DialogButtons } from "@/shared/forms/dialogs";
import { useSave } from "@/shared/forms/form";
import { searchResults, useLearnerSearch } from "@/shared/learners/learner";
import { PilotAcknowledgement, usePilot } from "@/shared/plans/pilots";
import { FailureNotice } from "@/shared/staff-pages/load-states";
import { groupPath } from "../playing";

const GENTLEST: GroupDraft = {
  learnerIds: [],
  cooperative: true,
  clinicianPlays: false,
  boardSize: 9,
  smallDeck: true,
  timeLimitMs: null,
  acknowledgePilot: false,
};

export function OpenGroupDialog({ onClose }: { onClose(): void }) {
  const t = useTranslations();
  const router = useRouter();
  const [draft, setDraft] = useState(GENTLEST);
  const [learners, setLearners] = useState<Picked[]>([]);
  const [submitted, setSubmitted] = useState(false);
  const change = (changes: Partial<GroupDraft>) => setDraft({ ...draft, ...changes });
  const open = useSave(useTRPC().groups.open, {
    onSuccess: ({ roomId }) => router.push(groupPath(roomId)),
    staysPending: true,
  });

  const { learnerIds, clinicianPlays, acknowledgePilot } = draft;
  const seats = { taken: learnerIds.length + Number(clinicianPlays), most: MAX_PLAYERS };
  const [nobody, tooMany] = [learnerIds.length === 0, seats.taken > seats.most];
  const languages = learners.map(({ language }) => language);
  const { pilot, unreviewed, forbidden } = usePilot([
    { kind: "activity", key: GROUP_REVIEWED_AS },
    ...[...new Set(languages)].map((key) => ({ kind: "locale", key }) as const),
  ]);
  const unacknowledged = pilot && !forbidden && !acknowledgePilot;
  function submit(): void {
    setSubmitted(true);
    if (!nobody && !tooMany && !unacknowledged) open.mutate(draft);
  }

  // It is no form, since Enter in the search box adds a learner.
  return (
    <Dialog
      size="large"
      title={t("groups.list.open")}
      description={t("groups.form.lead")}
      onClose={onClose}
    >
      <div className="space-y-4">
        <div className="space-y-2">
          <LearnerPicker
            chosen={learners}
            onChange={(chosen) => {
              setLearners(chosen);
              change({ learnerIds: chosen.map(({ id }) => id) });
            }}
          />
          <p role="status" className="text-muted text-sm">
            {t("groups.form.seats", seats)}
          </p>
        </div>
        <RuleFields draft={draft} onChange={change} />
        {pilot && (
          <PilotAcknowledgement
            {...{ unreviewed, forbidden }}
            isSelected={acknowledgePilot}
            onChange={(acknowledged) => change({ acknowledgePilot: acknowledged })}
          />
        )}
      </div>
      <DialogButtons
        submitLabel={t("groups.form.submit")}
        saving={{ ...open, error: null }}
        onPress={submit}
        onClose={onClose}
      >
        <div className="w-full empty:hidden">
          {tooMany ? (
            <Notice tone="danger">{t("groups.form.tooMany", seats)}</Notice>
          ) : submitted && (nobody || unacknowledged) ? (
            <Notice tone="danger">
              {t(nobody ? "groups.form.needLearner" : "programs.plan.needAcknowledgement")}
            </Notice>
          ) : (
            <FailureNotice error={open.error} />
          )}
        </div>
      </DialogButtons>
    </Dialog>
  );
}

const LIMITS_IN_MINUTES = [2, 3, 5, 10, 15, 20, 30];

type GroupDraft = Inputs["groups"]["open"];

interface RuleFieldsProps {
  draft: GroupDraft;
  onChange(change: Partial<GroupDraft>): void;
}

function RuleFields({ draft, onChange }: RuleFieldsProps) {
  const t = useTranslations("groups");
  return (
    <div className="grid gap-x-6 gap-y-4 sm:grid-cols-2">
      <RadioGroup
        label={t("form.mode")}
        options={(["cooperative", "competitive"] as const).map((value) => ({
          value,
          label: t("mode", { cooperative: `${value === "cooperative"}` }),
          hint: t(`form.${value}Hint`),
        }))}
        value={draft.cooperative ? "cooperative" : "competitive"}
        onChange={(mode) => onChange({ cooperative: mode === "cooperative" })}
      />
      <RadioGroup
        label={t("form.part")}
        options={[
          { value: "watch", label: t("form.watch") },
          { value: "play", label: t("form.play"), hint: t("form.playHint") },
        ]}
        value={draft.clinicianPlays ? "play" : "watch"}
        onChange={(part) => onChange({ clinicianPlays: part === "play" })}
      />
      <Select
        label={t("form.boardSize")}
        options={BOARD_SIZES.map((value) => ({ value, label: t("cards", { count: value }) }))}
        value={draft.boardSize}
        onChange={(boardSize) => onChange({ boardSize })}
      />
      <Select
        label={t("form.time")}
        options={[
          { value: 0, label: t("form.noLimit") },
          ...LIMITS_IN_MINUTES.map((minutes) => ({
            value: minutes * MINUTE_MS,
            label: t("limit", { minutes }),
          })),
        ]}
        value={draft.timeLimitMs ?? 0}
        onChange={(ms) => onChange({ timeLimitMs: ms || null })}
      />
      <div className="sm:col-span-2">
        <Switch
          label={t("smallDeck")}
          hint={t("form.smallDeckHint")}
          isSelected={draft.smallDeck}
          onChange={(smallDeck) => onChange({ smallDeck })}
        />
      </div>
    </div>
  );
}

type Picked = Outputs["learners"]["list"][number];

interface LearnerPickerProps {
  chosen: readonly Picked[];
  onChange(learners: Picked[]): void;
}

function LearnerPicker({ chosen, onChange }: LearnerPickerProps) {
  const t = useTranslations("groups.form");
  const [query, setQuery] = useState("");
  // The box starts afresh after a pick: its list would stay open, over those who were chosen.
  const [picks, setPicks] = useState(0);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (picks > 0) input.current?.focus();
  }, [picks]);
  const { found, isAnswered, error } = useLearnerSearch(query, { eagerly: true });
  const others = found.filter(({ id }) => chosen.every((one) => one.id !== id));
  return (
    <>
      <SearchBox
        key={picks}
        inputRef={input}
        label={t("search")}
        query={query}
        onQueryChange={setQuery}
        results={searchResults(others)}
        emptyMessage={t(isAnswered ? "none" : "searching")}
        onPick={(learnerId) => {
          setQuery("");
          setPicks(picks + 1);
          onChange([...chosen, ...others.filter(({ id }) => id === learnerId)]);
        }}
      />
      <FailureNotice error={error} />
      <ul aria-label={t("chosen")} className="flex flex-wrap gap-2 empty:hidden">
        {chosen.map(({ id, name, avatar }) => (
          <li key={id} className="flex min-w-0 items-center gap-2 rounded-base border ps-2">
            <Avatar name={avatar} size={28} />
            <span className="truncate font-semibold">{name}</span>
            <IconButton
              icon={X}
              label={t("remove", { name: isolate(name) })}
              onPress={() => onChange(chosen.filter((other) => other.id !== id))}
            />
          </li>
        ))}
      </ul>
    </>
  );
}
