import { Button } from "@playpath/ui";
import type { ComponentProps } from "react";

interface ActionButtonProps<Input> extends ComponentProps<typeof Button> {
  /** From `useAction`. */
  action: { isPending: boolean; mutate(input: Input): void };
  input: NoInfer<Input>;
}

/** Makes one change at a press, and waits for it. */
export function ActionButton<Input>({ action, input, ...button }: ActionButtonProps<Input>) {
  return <Button {...button} isPending={action.isPending} onPress={() => action.mutate(input)} />;
}
