import { AVATARS, type AvatarName } from "@playpath/game-core";
import { Button, RadioGroup } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { Avatar } from "@/shared/avatars/avatar";

const SHOWN_AT_FIRST = 12;

interface AvatarFieldProps {
  value: AvatarName;
  onChange(value: AvatarName): void;
}

/** Offers those that nobody else on the caseload has, for as long as there are any. */
export function AvatarField(field: AvatarFieldProps) {
  const t = useTranslations("learners");
  const [own] = useState(field.value);
  const [showAll, setShowAll] = useState(false);
  const uses = useQuery(useTRPC().caseload.avatars.queryOptions()).data;
  const others = AVATARS.filter((name) => name !== own);
  const free = others.filter((name) => !uses?.[name]);
  const offered = [own, ...(free.length > 0 ? free : others)];
  const shown = offered.filter(
    (name, at) => showAll || at < SHOWN_AT_FIRST || name === field.value,
  );
  return (
    <>
      <RadioGroup
        {...field}
        look="swatches"
        label={t("form.avatar")}
        hint={t("form.avatarHint")}
        options={shown.map((value) => ({
          value,
          label: t(`avatars.${value}`),
          adornment: <Avatar name={value} size={44} />,
        }))}
      />
      {offered.length > SHOWN_AT_FIRST && (
        <Button
          size="small"
          className="mt-2"
          aria-expanded={showAll}
          onPress={() => setShowAll(!showAll)}
        >
          {t("form.moreAvatars")}
        </Button>
      )}
    </>
  );
}
