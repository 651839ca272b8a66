"use client";

import { Button, Card, useToast } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { UserPlus } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { Loaded } from "@/shared/staff-pages/loaded";
import { FoldedList, LAST_ROW } from "@/shared/staff-pages/show-more";
import { EditDialog } from "./edit-dialog";
import { InviteDialog } from "./invite-dialog";
import { LeaverDialog } from "./leaver-dialog";
import { LinkDialog } from "./link-dialog";
import type { MadeLink, Person, PersonDialogProps, Task } from "./person";
import { PersonRow } from "./person-row";
import { SignInDialog } from "./provider-dialog";

type Open =
  | { task: "invite" }
  | { task: "copy"; link: MadeLink; url: string }
  | { task: Task; person: Person };

export function PeopleScreen() {
  const query = useQuery(useTRPC().people.list.queryOptions());
  return <Loaded query={query}>{(list) => <People {...list} />}</Loaded>;
}

function People({ people, sendsEmail, hasProvider }: Outputs["people"]["list"]) {
  const t = useTranslations("people");
  const toast = useToast();
  const [open, setOpen] = useState<Open>();
  const onClose = () => setOpen(undefined);

  function onLink(link: MadeLink) {
    if (link.url) return setOpen({ task: "copy", link, url: link.url });
    toast({ message: t("link.emailed", { email: link.email }) });
    onClose();
  }
  const listOf = (some: Person[]) => (
    <FoldedList items={some} step={100} moreClassName={LAST_ROW}>
      {(person) => (
        <PersonRow
          key={person.id}
          person={person}
          hasProvider={hasProvider}
          onTask={(task) => setOpen({ task, person })}
          onLink={onLink}
        />
      )}
    </FoldedList>
  );
  const former = people.filter(({ status }) => status === "deactivated");

  return (
    <div className="flex flex-col gap-6">
      <Card
        flush
        title={t("title")}
        description={t("description")}
        actions={
          <Button variant="primary" icon={UserPlus} onPress={() => setOpen({ task: "invite" })}>
            {t("invite")}
          </Button>
        }
      >
        {listOf(people.filter(({ status }) => status !== "deactivated"))}
      </Card>
      {former.length > 0 && (
        <Card flush title={t("former")} description={t("formerDescription")}>
          {listOf(former)}
        </Card>
      )}
      {open?.task === "invite" && <InviteDialog {...{ sendsEmail, onLink, onClose }} />}
      {open?.task === "copy" && <LinkDialog {...open} onClose={onClose} />}
      {open && "person" in open && <TaskDialog {...open} {...{ people, onClose }} />}
    </div>
  );
}

function TaskDialog({ task, ...props }: PersonDialogProps & { task: Task }) {
  if (task === "edit") return <EditDialog {...props} />;
  if (task === "deactivate" || task === "handOver") return <LeaverDialog task={task} {...props} />;
  return <SignInDialog task={task} {...props} />;
}
