import { type ComponentProps, useLayoutEffect, useRef } from "react";
import {
  activate,
  type Behaviour,
  isOver,
  isVirtualPointer,
  leaveToClick,
  modeOf,
  register,
  standsAlone,
} from "./controls";
import { useIsArriving } from "./settling";

export type ControlProps = Omit<ComponentProps<"button">, "onClick" | "type" | "ref"> & Behaviour;

/**
 * Everything that can be pressed on a learner's page. It acts on release rather than on a click,
 * which browsers withhold after a slow or sliding touch. A disabled control keeps its focus,
 * and forgets a press that was under way, since it may stand for something else when it returns.
 */
export function Control({ disabled: withheld, ...props }: ControlProps) {
  const { onActivate, urgent, supporter, scanFirst, scanGroup, quick, ...rest } = props;
  const arriving = useIsArriving() && !urgent;
  const disabled = withheld || arriving;
  const element = useRef<HTMLButtonElement>(null);
  const pressedBy = useRef<number | null>(null);
  const spaceIsStale = useRef(false);
  useLayoutEffect(() => {
    const behaviour = { onActivate, urgent, supporter, scanFirst, scanGroup, quick, disabled };
    if (element.current) register(element.current, behaviour);
    if (disabled) {
      pressedBy.current = null;
      spaceIsStale.current = true;
    }
  });

  return (
    <button
      {...rest}
      ref={element}
      type="button"
      aria-disabled={disabled || undefined}
      data-arriving={arriving || undefined}
      data-scan-group={scanGroup?.name}
      onPointerDown={(event) => {
        if (isVirtualPointer(event.nativeEvent)) return;
        if (event.button === 0 && !disabled) pressedBy.current = event.pointerId;
      }}
      onPointerLeave={(event) => {
        if (pressedBy.current === event.pointerId) pressedBy.current = null;
      }}
      onPointerUp={(event) => {
        if (pressedBy.current !== event.pointerId) return;
        pressedBy.current = null;
        const { currentTarget, nativeEvent } = event;
        if (isOver(currentTarget, nativeEvent)) activate(currentTarget, modeOf(nativeEvent));
        else leaveToClick();
      }}
      onKeyDown={(event) => {
        if (event.repeat && event.key === "Enter") event.preventDefault();
        if (!event.repeat && event.key === " ") spaceIsStale.current = disabled;
      }}
      onKeyUp={(event) => {
        // Space clicks on release.
        if (event.key === " " && spaceIsStale.current) event.preventDefault();
      }}
      onClick={({ currentTarget, nativeEvent, detail }) => {
        if (standsAlone(nativeEvent)) activate(currentTarget, detail === 0 ? "keyboard" : "mouse");
      }}
      onContextMenu={(event) => event.preventDefault()}
    />
  );
}
