import { useStrings } from "@/shared/speech/strings";
import type english from "../../../../../content/locales/en/space-walking.json";

export const useWalkStrings = useStrings<keyof typeof english>;
