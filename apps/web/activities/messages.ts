import setGroup from "@/activities/set/group/messages.json";
import movement from "@/kits/movement/messages.json";
import concepts from "./concepts/messages.json";
import set from "./set/messages.json";
import spaceWalking from "./space-walking/messages.json";

/**
 * Each activity's words for staff. Under its key are those that any staff page may ask of any
 * activity, as in t(`${activity}.name`). Its other namespaces are its own, or its kit's.
 */
export const activityMessages = { ...movement, ...concepts, ...spaceWalking, ...set, ...setGroup };
