import { useLayoutEffect, useRef, useState } from "react";

/**
 * For text that a field cannot turn into a value. The fault stops its `Form` from submitting, and
 * shows from then or from when the field is left, so that half a number is never told off.
 */
export function useFault(fault: string | undefined) {
  const ref = useRef<HTMLInputElement>(null);
  const [isShown, setShown] = useState(false);
  if (isShown && !fault) setShown(false);
  useLayoutEffect(() => ref.current?.setCustomValidity(fault ?? ""), [fault]);
  const show = () => setShown(true);
  return { shown: isShown ? fault : undefined, inputProps: { ref, onBlur: show, onInvalid: show } };
}
