import { Button, EmptyState } from "@playpath/ui";
import { Link2Off } from "lucide-react";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { useAction } from "@/shared/forms/saving";
import { focusSection } from "@/shared/learners/sections";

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
