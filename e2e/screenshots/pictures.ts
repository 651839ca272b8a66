/** What each part of the tour draws into docs/images, in the order that it draws them. */
export const PICTURES = {
  staff: ["today", "evidence", "assign", "content", "reviews"],
  therapy: ["learner", "home", "concept-game", "playpath", "set-therapy", "supervision"],
  walking: ["space-walking"],
  club: ["club-menu", "club-match"],
};
