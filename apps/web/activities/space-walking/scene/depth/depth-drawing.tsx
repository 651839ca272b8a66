import { Canvas, useThree } from "@react-three/fiber";
import { useEffect } from "react";
import { CAMERA } from "../layout";
import type { DrawingProps } from "../stage-props";
import { Astronaut } from "./astronaut";
import { Tiles } from "./tiles";

const RENDERER = { powerPreference: "low-power" } as const;

/** Stops listening on unmount, when the renderer gives up its context on purpose. */
function WatchContext({ onLost }: { onLost(): void }) {
  const canvas = useThree((state) => state.gl.domElement);
  useEffect(() => {
    canvas.addEventListener("webglcontextlost", onLost);
    return () => canvas.removeEventListener("webglcontextlost", onLost);
  }, [canvas, onLost]);
  return null;
}

export default function DepthDrawing({ onLost, ...props }: DrawingProps & { onLost(): void }) {
  return (
    <div aria-hidden="true" data-drawing="3d" className="absolute inset-0">
      <Canvas flat frameloop="demand" dpr={[1, 1.5]} gl={RENDERER} camera={CAMERA}>
        <WatchContext onLost={onLost} />
        <ambientLight intensity={1.7} />
        <directionalLight position={[-4, 7, 3]} intensity={1.7} />
        <Tiles {...props} />
        <Astronaut {...props} />
      </Canvas>
    </div>
  );
}
