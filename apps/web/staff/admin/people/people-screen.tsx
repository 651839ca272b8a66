"use client";

import { isolate } from "@playpath/game-core";
import { Button, Card, Dialog, Notice, useToast } from "@playpath/ui";
import { useMutation, useQuery } from "@tanstack/react-query";
import { UserPlus } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { type Outputs, useTRPC, useTRPCClient } from "@/shared/api/trpc";
import { DialogDone, FormDialog } from "@/shared/forms/dialogs";
import { LinkAddress, ReachWarning } from "@/shared/links/link-address";
import { Loaded } from "@/shared/staff-pages/load-states";
import { useClinicTime } from "@/shared/staff-pages/profile";
import { FoldedList, LAST_ROW } from "@/shared/staff-pages/show-more";
import { EditDialog, InviteDialog, LeaverDialog } from "./person-form";
import type { MadeLink, Person, PersonDialogProps, SignInTask, Task } from "./person-row";
import { PersonRow } from "./person-row";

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

interface LinkDialogProps {
  link: MadeLink;
  url: string;
  onClose: () => void;
}

function LinkDialog({ link, url, onClose }: LinkDialogProps) {
  const t = useTranslations("people.link");
  const { name, isInvitation, mailFailed, reach } = link;
  const expires = useClinicTime().moment(link.expiresAt, "long");
  return (
    <Dialog
      title={t(isInvitation ? "invitation" : "reset", { name: isolate(name) })}
      description={t("body", { name: isolate(name), expires })}
      onClose={onClose}
    >
      <div className="flex flex-col gap-4">
        {mailFailed && (
          <Notice tone="attention" title={t("mailFailed")}>
            {t("mailFailedBody")}
          </Notice>
        )}
        <LinkAddress url={url} />
        <ReachWarning reach={reach} />
      </div>
      <DialogDone label={t("done")} onPress={onClose} />
    </Dialog>
  );
}

/** Changes how someone signs in: by password, by single sign-on or with an authenticator app. */
function SignInDialog({ task, person, onClose }: PersonDialogProps & { task: SignInTask }) {
  const t = useTranslations(`people.${task}`);
  const [toast, { people }] = [useToast(), useTRPCClient()];
  const [staffId, name] = [person.id, isolate(person.name)];
  const change = useMutation({
    mutationFn() {
      if (task === "resetTotp") return people.resetTotp.mutate({ staffId });
      if (task === "unlink") return people.unlinkProvider.mutate({ staffId });
      return people.allowPassword.mutate({ staffId, allowed: task === "allowPassword" });
    },
    onSuccess() {
      toast({ message: t("done", { name }) });
      onClose();
    },
  });
  return (
    <FormDialog
      title={t("title", { name })}
      description={t("body")}
      submitLabel={t("submit")}
      danger={task !== "allowPassword"}
      saving={change}
      onSubmit={() => change.mutate()}
      onClose={onClose}
    />
  );
}
