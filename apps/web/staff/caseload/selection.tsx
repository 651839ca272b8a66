import { MAX_SELECTION } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { Button, IconButton, Menu, MenuItem } from "@playpath/ui";
import {
  Archive,
  ArchiveRestore,
  ArrowRightLeft,
  ChevronDown,
  Folder,
  FolderMinus,
  FolderPlus,
  Plus,
  UserPlus,
  X,
} from "lucide-react";
import { useTranslations } from "next-intl";
import { useRef, useState } from "react";
import { idsOf } from "@/shared/learners/learner";
import { useArchiving } from "@/staff/learner/archiving";
import { ColleagueDialog, type Handover } from "@/staff/learner/care-team";
import { ClassActions, NewGroupDialog, useMembership } from "./groups";
import type { LearnerGroup, Listed } from "./view";

/** Who is ticked. It outlasts the filters, so that a class can be gathered by several searches. */
export function useSelection(shown: readonly Listed[]) {
  const [ticks, setTicks] = useState<ReadonlyMap<string, Listed>>(new Map());
  const anchor = useRef<string>(null);
  const inView = new Map(shown.map((learner) => [learner.id, learner]));

  const set = (some: readonly Listed[], ticked: boolean) =>
    setTicks((before) => {
      const after = new Map(before);
      for (const learner of some) {
        if (ticked) after.set(learner.id, learner);
        else after.delete(learner.id);
      }
      return after;
    });

  return {
    learners: [...ticks].map(([id, asTicked]) => inView.get(id) ?? asTicked),
    hidden: [...ticks.keys()].filter((id) => !inView.has(id)).length,
    has: (id: string) => ticks.has(id),
    set,
    /** With `extend`, also every row between this one and the last that was ticked. */
    tick(id: string, ticked: boolean, extend: boolean) {
      const order = idsOf(shown);
      const to = order.indexOf(id);
      const last = extend && anchor.current ? order.indexOf(anchor.current) : -1;
      const from = last < 0 ? to : last;
      set(shown.slice(Math.min(from, to), Math.max(from, to) + 1), ticked);
      anchor.current = id;
    },
    clear: () => setTicks(new Map()),
  };
}

export type Selection = ReturnType<typeof useSelection>;

interface SelectionActionsProps {
  learners: Listed[];
  groups: LearnerGroup[];
  shownGroup: LearnerGroup | undefined;
  /** The selection has served its purpose, or its learners have left the list. */
  onFinished: () => void;
}

export function SelectionActions({
  learners,
  groups,
  shownGroup,
  onFinished,
}: SelectionActionsProps) {
  const t = useTranslations("caseload");
  const [naming, setNaming] = useState(false);
  // It holds its own learners, because a transfer empties the selection before the dialog closes.
  const [handover, setHandover] = useState<{ kind: Handover; learners: Listed[] }>();
  const archiving = useArchiving(onFinished);
  const membership = useMembership(groups);
  const learnerIds = idsOf(learners);
  const tooMany = learners.length > MAX_SELECTION;

  return (
    <>
      {tooMany && (
        <p className="text-attention text-sm">{t("select.tooMany", { max: MAX_SELECTION })}</p>
      )}
      {learners.length > 0 && !tooMany && (
        <>
          <Menu
            trigger={
              <Button size="small" icon={FolderPlus} isPending={membership.isPending}>
                {t("groups.add")}
              </Button>
            }
          >
            {groups.map(({ id: groupId, name }) => (
              <MenuItem
                key={groupId}
                icon={Folder}
                onAction={() => membership.mutate({ groupId, learnerIds, member: true })}
              >
                {name}
              </MenuItem>
            ))}
            <MenuItem icon={Plus} onAction={() => setNaming(true)}>
              {t("groups.new")}
            </MenuItem>
          </Menu>
          <ClassActions learnerIds={learnerIds} />
          <Menu
            trigger={
              <Button
                size="small"
                icon={ChevronDown}
                isPending={archiving.isPending}
                className="flex-row-reverse"
              >
                {t("select.more")}
              </Button>
            }
          >
            {shownGroup && (
              <MenuItem
                icon={FolderMinus}
                onAction={() =>
                  membership.mutate(
                    { groupId: shownGroup.id, learnerIds, member: false },
                    { onSuccess: onFinished },
                  )
                }
              >
                {t("groups.remove", { name: isolate(shownGroup.name) })}
              </MenuItem>
            )}
            <MenuItem icon={UserPlus} onAction={() => setHandover({ kind: "share", learners })}>
              {t("share.open")}
            </MenuItem>
            <MenuItem
              icon={ArrowRightLeft}
              onAction={() => setHandover({ kind: "transfer", learners })}
            >
              {t("transfer.open")}
            </MenuItem>
            {learners.some(({ archived }) => !archived) && (
              <MenuItem
                icon={Archive}
                onAction={() => archiving.mutate({ learnerIds, archived: true })}
              >
                {t("archive.open")}
              </MenuItem>
            )}
            {learners.some(({ archived }) => archived) && (
              <MenuItem
                icon={ArchiveRestore}
                onAction={() => archiving.mutate({ learnerIds, archived: false })}
              >
                {t("archive.restore")}
              </MenuItem>
            )}
          </Menu>
        </>
      )}
      {learners.length > 0 && (
        <IconButton size="small" icon={X} label={t("select.clear")} onPress={onFinished} />
      )}
      {naming && <NewGroupDialog learnerIds={learnerIds} onClose={() => setNaming(false)} />}
      {handover && (
        <ColleagueDialog
          {...handover}
          onTransferred={onFinished}
          onClose={() => setHandover(undefined)}
        />
      )}
    </>
  );
}
