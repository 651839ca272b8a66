export { exportGamesList } from "./games-list";
export { readRelease, readReleaseHistory, readReviewSubject } from "./history";
export { setReviewOwner } from "./owners";
export { forbidPilots, readPilotPolicy } from "./policy";
export { readReviewQueue } from "./queue";
export { signOff } from "./signing";
export { readTryout } from "./tryout";
export { reinstateReleases, rollBackTo, withdrawRelease } from "./withdrawals";
