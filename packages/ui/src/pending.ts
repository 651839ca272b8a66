import type { ButtonProps } from "react-aria-components/Button";

/**
 * A pending button keeps its focus but ignores presses. React Aria's own `isPending` would leave an
 * announcement that points at the button, and so names nothing once a dialog or a row has gone.
 */
export function withPending({ isPending, ...props }: ButtonProps): ButtonProps {
  return isPending
    ? { ...props, type: "button", "aria-disabled": true, onPress: undefined }
    : props;
}
