import { guaranteed } from "@playpath/game-core";
import { type ActivityKey, findActivity } from "@playpath/game-core/schemas";

/** For stored rows, which name only activities from the registry. */
export const activityKeyOf = (row: { activity: string }) => row.activity as ActivityKey;

export const contractOf = ({ activity }: { activity: string }) =>
  guaranteed(findActivity(activity), `the activity ${activity}`);
