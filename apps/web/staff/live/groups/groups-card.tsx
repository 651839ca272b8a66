import { isolate } from "@playpath/game-core";
import { Card } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { ChevronRight, UsersRound } from "lucide-react";
import Link from "next/link";
import { useFormatter, useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { Avatar } from "@/shared/avatars/avatar";
import { DialogButton } from "@/shared/forms/dialogs";
import { FailureNotice } from "@/shared/staff-pages/failure";
import { useProfile } from "@/shared/staff-pages/profile";
import { OpenGroupDialog } from "./open-group-dialog";
import { groupPath } from "./paths";

/** A room closes by itself when nobody uses it. */
const REFRESH_MS = 15_000;

/** The clinician's open groups, and the way to open another. */
export function GroupsCard() {
  const t = useTranslations("groups");
  const format = useFormatter();
  const { timeZone } = useProfile().clinic;
  const { data: groups = [], error } = useQuery(
    useTRPC().groups.list.queryOptions(undefined, { refetchInterval: REFRESH_MS }),
  );
  const open = (
    <DialogButton icon={UsersRound} dialog={(onClose) => <OpenGroupDialog onClose={onClose} />}>
      {t("list.open")}
    </DialogButton>
  );
  return (
    <div className="mt-6 space-y-3">
      <Card flush title={t("list.title")} description={t("list.lead")} actions={open}>
        {groups.length > 0 && (
          <ul>
            {groups.map(({ roomId, cooperative, openedAt, seats }) => (
              <li key={roomId} className="border-t">
                <Link
                  href={groupPath(roomId)}
                  className="flex items-center gap-3 px-4 py-3 -outline-offset-3 hover:bg-sunken sm:px-6"
                >
                  <span className="flex -space-x-2 max-sm:hidden">
                    {seats.map(({ number, learner }) => (
                      <Avatar key={number} name={learner.avatar} className="ring-2 ring-card" />
                    ))}
                  </span>
                  <span className="wrap-anywhere min-w-0 flex-1">
                    <b className="block">
                      {format.list(seats.map(({ learner }) => isolate(learner.name)))}
                    </b>
                    <span className="text-muted text-sm">
                      {t("list.opened", {
                        mode: t("mode", { cooperative: `${cooperative}` }),
                        time: format.dateTime(new Date(openedAt), { timeStyle: "short", timeZone }),
                      })}
                    </span>
                  </span>
                  <ChevronRight size={20} className="shrink-0 text-muted" />
                </Link>
              </li>
            ))}
          </ul>
        )}
      </Card>
      <FailureNotice error={error} />
    </div>
  );
}
