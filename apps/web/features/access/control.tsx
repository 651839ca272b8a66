import { type ComponentProps, type PointerEvent, useLayoutEffect, useRef } from "react";
import { type AccessMode, activate, register } from "./controls";

export interface ControlProps extends Omit<ComponentProps<"button">, "onClick" | "type" | "ref"> {
  onActivate(mode: AccessMode): void;
  /** Passes the repeat guard, however recently something else was pressed. */
  urgent?: boolean;
  /** Never scanned or dwelt on. */
  supporter?: boolean;
  /** A choice: scanned before the controls around it. */
  scanFirst?: boolean;
}

function isOver({ currentTarget, clientX, clientY }: PointerEvent): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

/**
 * Everything that can be pressed on a learner's page. It acts on release rather than on a click,
 * which browsers withhold after a slow or sliding touch. A disabled control keeps its focus.
 */
export function Control(props: ControlProps) {
  const {
    onActivate,
    urgent = false,
    supporter = false,
    scanFirst = false,
    disabled = false,
    ...rest
  } = props;
  const element = useRef<HTMLButtonElement>(null);
  const pressedBy = useRef<number | null>(null);
  useLayoutEffect(() => {
    if (element.current)
      register(element.current, { onActivate, urgent, supporter, scanFirst, disabled });
  });

  return (
    <button
      {...rest}
      ref={element}
      type="button"
      aria-disabled={disabled || undefined}
      onPointerDown={(event) => {
        if (event.button === 0 && !disabled) pressedBy.current = event.pointerId;
      }}
      onPointerLeave={(event) => {
        if (pressedBy.current === event.pointerId) pressedBy.current = null;
      }}
      onPointerUp={(event) => {
        if (pressedBy.current !== event.pointerId) return;
        pressedBy.current = null;
        if (!isOver(event)) return;
        activate(event.currentTarget, event.pointerType === "mouse" ? "mouse" : "touch");
      }}
      onKeyDown={(event) => {
        if (event.repeat && event.key === "Enter") event.preventDefault();
      }}
      onClick={(event) => {
        // Enter, Space and assistive technology click without a pointer.
        if (event.detail === 0) activate(event.currentTarget, "keyboard");
      }}
      onContextMenu={(event) => event.preventDefault()}
    />
  );
}
