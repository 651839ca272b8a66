import { isolate } from "@playpath/game-core";
import { Badge, Button, Card, EmptyState, IconButton, Menu, MenuItem, Notice } from "@playpath/ui";
import { useIsMutating, useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import {
  ArrowDown,
  ArrowUp,
  BookmarkPlus,
  Hand,
  LayoutList,
  ListChecks,
  MessageSquareText,
  Pause,
} from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { ACTIVITIES } from "@/activities/registry";
import { useTRPC } from "@/shared/api/trpc";
import { pressTo, useAction, useSave, useToastAndRefetch } from "@/shared/forms/form";
import type { Learner } from "@/shared/learners/learner";
import { focusSection } from "@/shared/learners/sections";
import { UnreviewedList } from "@/shared/plans/pilots";
import type { Assignment } from "@/shared/plans/plan-form";
import { assignPath } from "@/shared/staff-pages/learner-paths";
import { Loaded } from "@/shared/staff-pages/load-states";
import { ProblemsNotice } from "@/staff/content/library/problems-notice";
import { GoalBadge } from "@/staff/outcomes/goals/goals-section";
import { ActivityLinks, usePlanWords } from "../plans";
import { AssignTemplateDialog } from "../templates/assign-dialog";
import { NewTemplateDialog } from "../templates/template-actions";
import { AssignmentMenu } from "./assignment-menu";

/** `notice` heads the list of assignments. */
export function Program({ learner, notice }: { learner: Learner; notice: ReactNode }) {
  const t = useTranslations("programs");
  const program = useQuery(useTRPC().programs.get.queryOptions({ learnerId: learner.id }));
  const templates = useTemplateMenu(learner.id);
  const assignButtons = (variant: "primary" | "secondary") => (
    <ActivityLinks verb="assign" pathOf={(key) => assignPath(learner.id, key)} variant={variant} />
  );

  return (
    <>
      <Loaded query={program}>
        {(assignments) =>
          assignments.length === 0 ? (
            <Card title={t("title")}>
              <EmptyState
                icon={LayoutList}
                headingLevel={3}
                title={t("empty.title")}
                action={
                  <>
                    {assignButtons("primary")}
                    {templates.button}
                  </>
                }
              >
                {t("empty.body", { name: isolate(learner.firstName) })}
              </EmptyState>
            </Card>
          ) : (
            <Card
              flush
              title={t("title")}
              description={t("lead")}
              actions={
                <>
                  {assignButtons("secondary")}
                  {templates.menu}
                </>
              }
            >
              {notice}
              <ol>
                {assignments.map((assignment) => (
                  <AssignmentRow
                    key={assignment.id}
                    learnerId={learner.id}
                    assignment={assignment}
                    order={assignments.map(({ id }) => id)}
                  />
                ))}
              </ol>
            </Card>
          )
        }
      </Loaded>
      {templates.dialog}
    </>
  );
}

/**
 * Templates, from one learner's program. The dialog is given apart from its button, because
 * assigning a first program replaces the card that the button is in.
 */
function useTemplateMenu(learnerId: string) {
  const t = useTranslations("templates");
  const [open, setOpen] = useState<"assign" | "copy">();
  const close = () => setOpen(undefined);
  return {
    button: (
      <Button icon={ListChecks} onPress={() => setOpen("assign")}>
        {t("assign.open")}
      </Button>
    ),
    menu: (
      <Menu trigger={<Button icon={ListChecks}>{t("templates")}</Button>}>
        <MenuItem icon={ListChecks} onAction={() => setOpen("assign")}>
          {t("assign.open")}
        </MenuItem>
        <MenuItem icon={BookmarkPlus} onAction={() => setOpen("copy")}>
          {t("copy.open")}
        </MenuItem>
      </Menu>
    ),
    dialog: (
      <>
        {open === "assign" && <AssignTemplateDialog learnerIds={[learnerId]} onClose={close} />}
        {open === "copy" && <NewTemplateDialog fromLearnerId={learnerId} onClose={close} />}
      </>
    ),
  };
}

const UNDER_ROW = "col-span-3 mt-3";

interface AssignmentRowProps {
  learnerId: string;
  assignment: Assignment;
  /** The ids of the whole program. */
  order: string[];
}

function AssignmentRow({ learnerId, assignment, order }: AssignmentRowProps) {
  const t = useTranslations("programs");
  const { Thumbnail, Skipped } = ACTIVITIES[assignment.activity];
  const { settings, progress, topLevel, paused, pilot, instructions } = assignment;
  const { name, summary } = usePlanWords(assignment.activity, assignment);

  return (
    <li className="grid grid-cols-[auto_1fr_auto] items-center gap-x-3 border-t p-4 sm:gap-x-4 sm:px-6">
      <div className={clsx("self-start", paused && "opacity-50 grayscale")}>
        <Thumbnail settings={settings} />
      </div>
      <div className="wrap-anywhere min-w-0 max-sm:col-span-2">
        <h3 className="font-bold">{name}</h3>
        <p className="text-muted text-sm">{summary}</p>
        {instructions && (
          <p className="mt-1 flex gap-1.5 text-sm">
            <MessageSquareText size={16} className="mt-0.5 shrink-0 text-muted" />
            <span className="sr-only">{t("plan.instructions")}</span>
            <span dir="auto" className="line-clamp-2">
              {instructions}
            </span>
          </p>
        )}
      </div>
      <div className="flex items-center max-sm:col-span-3 max-sm:mt-1 max-sm:-mb-2 max-sm:flex-wrap max-sm:justify-end">
        <div className="me-2 flex flex-1 flex-wrap gap-1.5 sm:max-w-72 sm:justify-end xl:max-w-none">
          {paused && <Badge icon={Pause}>{t("paused")}</Badge>}
          <GoalBadge learnerId={learnerId} assignmentId={assignment.id} />
          {assignment.heldBy && (
            <Badge tone="danger" icon={Hand}>
              {t("held")}
            </Badge>
          )}
          {topLevel !== null && progress.level !== null && (
            <Badge tone="primary">
              {t("level", { level: Math.min(progress.level, topLevel), top: topLevel })}
            </Badge>
          )}
          {pilot && <Badge tone="attention">{t("pilot")}</Badge>}
        </div>
        <div className="flex items-center">
          {order.length > 1 && (
            <MoveButtons learnerId={learnerId} id={assignment.id} name={name} order={order} />
          )}
          <AssignmentMenu learnerId={learnerId} assignment={assignment} />
        </div>
      </div>
      {Skipped && <Skipped learnerId={learnerId} settings={settings} className={UNDER_ROW} />}
      {assignment.waitsForTeaching && <WaitingProbe assignmentId={assignment.id} />}
      <PilotStop assignment={assignment} />
      <ProblemsNotice problems={assignment.problems} className={UNDER_ROW} />
    </li>
  );
}

interface MoveButtonsProps {
  learnerId: string;
  id: string;
  name: string;
  order: string[];
}

const MOVES = [
  { direction: "up", by: -1, icon: ArrowUp },
  { direction: "down", by: 1, icon: ArrowDown },
] as const;

function MoveButtons({ learnerId, id, name, order }: MoveButtonsProps) {
  const t = useTranslations("programs");
  const { programs } = useTRPC();
  const onError = useToastAndRefetch(programs.get.queryFilter());
  const reorder = useSave(programs.reorder, { onError });
  // A second move would be worked out from an order that the first is about to replace.
  const busy = useIsMutating({ mutationKey: programs.reorder.mutationKey() }) > 0;
  const place = order.indexOf(id);
  const askedPlace = reorder.variables?.order.indexOf(id);

  return (
    <>
      {MOVES.map(({ direction, by, icon }) => {
        const possible = order[place + by] !== undefined;
        return (
          <IconButton
            key={direction}
            icon={icon}
            label={t(`actions.${direction}`, { name })}
            isPending={reorder.isPending && askedPlace === place + by}
            // A disabled button would drop the focus when its row reaches the end.
            aria-disabled={!possible}
            className={possible ? undefined : "pointer-events-none opacity-30"}
            onPress={() => {
              if (!possible || busy) return;
              reorder.mutate({
                learnerId,
                from: order,
                order: order.toSpliced(place, 1).toSpliced(place + by, 0, id),
              });
            }}
          />
        );
      })}
      <span role="status" className="sr-only">
        {reorder.isSuccess &&
          askedPlace === place &&
          t("done.moved", { name, place: place + 1, count: order.length })}
      </span>
    </>
  );
}

function WaitingProbe({ assignmentId }: { assignmentId: string }) {
  const t = useTranslations("programs.waitingProbe");
  const send = useAction(useTRPC().programs.sendEarly, {
    done: t("sent"),
    onSuccess: () => focusSection("program"),
  });
  const button = { label: t("send"), ...pressTo(send, { assignmentId }) };
  return (
    <Notice tone="neutral" title={t("title")} className={UNDER_ROW} button={button}>
      {t("body")}
    </Notice>
  );
}

/** Says why the pilot rule has stopped an assignment, if it has. */
function PilotStop({ assignment }: { assignment: Assignment }) {
  const t = useTranslations("pilots.stopped");
  const acknowledge = useAction(useTRPC().pilots.acknowledge, { done: t("done") });
  const { id, pilotStop, unreviewed } = assignment;
  if (!pilotStop) return null;
  return (
    <Notice
      tone="attention"
      title={t("title")}
      className={UNDER_ROW}
      button={
        pilotStop === "unacknowledged" && {
          label: t("acknowledge"),
          ...pressTo(acknowledge, { assignmentId: id }),
        }
      }
    >
      {t(pilotStop)}
      <UnreviewedList unreviewed={unreviewed} />
    </Notice>
  );
}
