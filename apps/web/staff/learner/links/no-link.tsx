import { Button, EmptyState, useToast } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { Link2Off } from "lucide-react";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { focusSection } from "@/shared/learners/sections";
import { useFailureToast } from "@/shared/staff-pages/failure";

export function NoLink({ learnerId, headingLevel }: { learnerId: string; headingLevel: 2 | 3 }) {
  const t = useTranslations("links");
  const toast = useToast();
  const make = useMutation(
    useTRPC().links.replace.mutationOptions({
      onError: useFailureToast(),
      onSuccess() {
        focusSection("link");
        toast({ message: t("replace.done") });
      },
    }),
  );
  return (
    <EmptyState
      icon={Link2Off}
      headingLevel={headingLevel}
      title={t("none.title")}
      action={
        <Button
          variant="primary"
          isPending={make.isPending}
          onPress={() => make.mutate({ learnerId })}
        >
          {t("none.make")}
        </Button>
      }
    >
      {t("none.body")}
    </EmptyState>
  );
}
